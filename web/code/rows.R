#: part inline
d <- {{frame}}
#: if counts
d <- d[rep(seq_len(nrow(d)), {{counts}}), , drop = FALSE]
#: end

#: part exported
# Export {{file}} from Chalkline, and put it beside this script.
d <- read.csv("{{file}}", fileEncoding = "UTF-8-BOM", na.strings = "", check.names = FALSE, colClasses = "character")
as_typed <- function(text) sub("^'('*[-=+@\t\r])", "\\1", text)
names(d) <- as_typed(names(d))
stopifnot("These are not the rows that the script was made for" = nrow(d) == {{rowCount}} &&
  identical(names(d), {{names}}))
{{conversions}}
