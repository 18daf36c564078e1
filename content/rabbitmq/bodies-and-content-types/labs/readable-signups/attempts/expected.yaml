indented:
  about: Indents the JSON, and names the character set as Spring does.
  passes: true
label-only:
  about: Expects the label to do the converting.
  misses: json
  says: "[object Object]"
latin-1:
  about: Encodes the text in a character set that the reader does not expect.
  misses: json
  says: A different body
as-a-header:
  about: Puts the content type among the headers.
  misses: labelled
  says: not the property
claims-gzip:
  about: Says that the body is compressed, and does not compress it.
  misses: labelled
  says: never applied
picks-the-fields:
  about: Sends only the fields that it has seen.
  misses: json
