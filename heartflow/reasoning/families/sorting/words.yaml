# A list with one of these in it may have run on into more of the request.
instructions: >
  ascending backwards but by descending except excluding ignoring in please reverse reversed
  skipping starting then to using without
