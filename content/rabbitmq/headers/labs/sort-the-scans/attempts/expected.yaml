two-bindings:
  about: Says “or” with two bindings, which still make one copy.
  passes: true
number-as-text:
  about: Compares a number with text.
  misses: ocr
  says: reached only
default-match:
  about: Leaves `x-match` out, which means `all`.
  misses: review
any-of-nothing:
  about: Asks for any of no conditions, which nothing meets.
  misses: archive
routing-key:
  about: Filters by a routing key, which this exchange ignores.
  misses: ocr
  says: should not be among them
capped-archive:
  about: Limits the archive to 1,000 scans, beyond which it drops the oldest.
  misses: archive
