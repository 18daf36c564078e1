no-id:
  about: Sends no id at all, so that every order looks like the first.
  misses: emails
never-skips:
  about: Stops looking for repeats.
  misses: once
time-id:
  about: Puts the time in the id, so two copies of one message differ.
  misses: lasting
