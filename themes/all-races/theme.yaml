name: All Races
description: Every race of the other themes on one field.
borrow:
  - sbiti?  # the question mark means "if it is installed"
  - lantern-deep
  - pocket
  - base/sentry
