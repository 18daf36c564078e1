title: "Incident: customers see each other’s prices"
brief: |
  The pricing team added a second server last week. Since then, some baskets are quoted at the wrong price. They have
  checked both servers, and every sum is right.

  `quoter.js` reads baskets from `input.json`, and sends each to `pricing.requests`. A server answers with
  `{"cents":1250}`, by the usual conventions for a reply. The quoter then publishes
  `{"id":"order-17","cents":1250}` to `quotes`, in any order.

  Servers are sometimes slow, and never answer about a product that is no longer sold. A basket that has had no
  answer for 2 seconds is quoted with `"cents":null`. Make every quote right, with exactly one for each basket. No answer in
  these tests comes between 1.9 and 2.2 seconds after its request.
hints:
  - Compare the order of the requests with the order of the replies. What does the quoter assume?
  - >-
    A server copies a request’s `correlation_id` to its reply. Give each request a different one, and keep the open
    calls in a map under it.
  - >-
    On a reply, look its correlation id up in the map. On a timeout, delete that entry. A reply whose id is not in the
    map came too late: drop it.
steps:
  declare: Declare the queues
goals:
  right-prices: Each basket gets one quote, and it is the right one
