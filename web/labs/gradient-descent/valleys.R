#: part gradient
#: if loss = two-valleys
gradient <- function(theta, ...) 4 * theta * (theta^2 - 1) + 0.3
#: else
gradient <- function(theta, ...) 4 * theta * (theta^2 - 1) + c(0.4, 0.2) - 0.15 * rev(theta)
#: end

#: part descent
#: needs gradient
theta <- {{start}}
for (step in seq_len({{steps}})) theta <- theta - {{rate}} * gradient(theta)
print(theta)

#: part runner
#: needs descend
#: needs gradient
print(theta <- descend(gradient, {{start}}, 1, {{steps}}, {{rate}}, {{optimizer}}, 0))
