# Has no races of its own. Other themes extend it, or borrow its sentry gun.
kind: theme
version: 1
name: Base

sentry:
  name: Sentry Gun
  picture: ships/sentry.png
  torpedo: "#ff5252"
  ships: [Watchpost Alpha, Watchpost Beta]
