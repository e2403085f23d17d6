kind: dialogue
description: A help desk's own topics. Model-labelled.
topics:
  billing:
    - I was charged twice this month
    - Where can I download my invoice?
    - I want a refund for the annual plan
  delivery:
    - My parcel hasn't arrived
    - How do I track the courier?
    - Can I change the delivery date?
  farewell:
    - Thanks, goodbye
    - That's all, bye
cases:
  - id: own-topics-switch
    group: own-topics
    turns:
      - {say: The invoice shows the wrong amount, topic: billing}
      - {say: how come?, topic: billing}
      - {say: The courier lost my parcel, topic: delivery, absent: [invoice]}
  - id: own-topics-cover-small-talk
    group: own-topics
    turns:
      - {say: I need a refund, topic: billing}
      - {say: "thanks, bye", topic: farewell}
  - id: outside-own-topics
    group: own-topics
    turns:
      - {say: How do I tune a violin?, topic: none}
