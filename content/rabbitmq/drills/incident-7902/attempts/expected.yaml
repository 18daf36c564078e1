no-id:
  about: Sends no id at all, so that every order looks like the first.
  misses: emails
