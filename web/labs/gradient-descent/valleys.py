#: part gradient
import numpy as np
#: if loss = two-valleys
gradient = lambda theta, *_: 4 * theta * (theta ** 2 - 1) + 0.3
#: else
gradient = lambda theta, *_: 4 * theta * (theta ** 2 - 1) + np.array([0.4, 0.2]) - 0.15 * theta[::-1]
#: end

#: part descent
#: needs gradient
theta = np.array({{start}}, float)
for step in range({{steps}}):
    theta = theta - {{rate}} * gradient(theta)
print(theta)

#: part runner
#: needs descend
#: needs gradient
print(theta := descend(gradient, np.array({{start}}, float), 1, {{steps}}, {{rate}}, {{optimizer}}, 0, None))
