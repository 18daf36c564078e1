filters:
  about: Filters the fields through a list of those allowed.
  passes: true
forbids-some:
  about: Removes the fields that it has heard of.
  misses: nothing-else
  says: Anyone who can read the queue
forgets-bcc:
  about: Removes `CC`, and leaves the header that cannot be seen on delivery.
  misses: no-strays
no-headers:
  about: Sends no headers at all.
  misses: delivered
  says: Language
deletes-payroll:
  about: Removes the queue that complained.
  misses: no-strays
  says: deleted
forbids-by-pattern:
  about: Removes every kind of field that it has seen in one run.
  misses: nothing-else
allows-by-pattern:
  about: Allows every field whose name contains a needed one.
  misses: nothing-else
token-as-property:
  about: Keeps the headers clean, and moves the token to a property.
  misses: nothing-else
both-or-none:
  about: Sends no header unless the mail has both.
  misses: delivered
