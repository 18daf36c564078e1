one-word-regions:
  about: Takes the dots out of the key, and leaves the binding.
  passes: true
one-region:
  about: Sends every order to one region in its body too, which changes the messages.
  misses: lasting
two-words:
  about: Adds a binding for regions of two words, and for no longer ones.
  misses: parcels
