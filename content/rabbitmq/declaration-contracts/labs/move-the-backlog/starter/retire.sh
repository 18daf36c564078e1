# Retire the old queue here.
