title: Good customers on the declined list
brief: |
  Support has been calling the customers in `orders.parked`, and many are annoyed: their cards are good, and the bank
  never heard of their orders. Other customers are served as usual.
hints:
  - >-
    Read what the logs say about the orders that are parked. Do they all fail for the same reason?
  - >-
    Compare the properties of an order that was really declined with those of one that was not.
cause: The consumer refused a valid content type
lesson: bodies-and-content-types
debrief: |
  The phone app sends `application/json; charset=utf-8`, and `broker.js` accepted only the exact text
  `application/json`. So every order from a phone was rejected as unreadable.

  The broker never looks at `content_type`. It is an agreement between publishers and consumers, and a media type may
  have parameters after a semicolon. Compare only the part before it. After a fix like this, publish the wrongly parked
  orders again.
edits:
  - file: broker.js
    replace: "!contentType.startsWith('application/json')"
    with: "contentType !== 'application/json'"
