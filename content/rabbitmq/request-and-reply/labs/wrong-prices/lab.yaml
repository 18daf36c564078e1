title: "Incident: customers see each other’s prices"
brief: |
  The pricing team added a second server last week. Since then, some shopping baskets get the wrong price. The team has
  checked both servers, and both calculate correctly.

  `quoter.js` reads baskets from `input.json`, and sends each one to `pricing.requests`. A server answers with a body
  such as `{"cents":1250}`, and uses the usual properties for a reply. The quoter then publishes a quote such as
  `{"id":"order-17","cents":1250}` to `quotes`. The quotes may be in any order.

  Servers are sometimes slow, and they never answer for a product that is no longer sold. If a basket has had no answer
  for 2 seconds, its quote must have `"cents":null`. Publish exactly one correct quote for each basket. In these tests,
  no answer arrives between 1.9 and 2.2 seconds after its request.
hints:
  - Compare the order of the requests with the order of the replies. What does the quoter assume?
  - >-
    A server copies a request’s `correlation_id` to its reply. Give each request a different id, and keep the pending
    calls in a map, with that id as the key.
  - >-
    On a reply, look its correlation id up in the map. On a timeout, delete that entry. A reply whose id is not in the
    map came too late: drop it.
steps:
  declare: Declare the queues
goals:
  right-prices: Each basket gets one quote, and it is the right one
