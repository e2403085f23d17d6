cases:
  - id: double-charge
    group: billing
    question: I was charged twice this month.
    choices: &teams [billing, access, delivery]
    answer: billing
  - id: invoice-copy
    group: billing
    question: Can you send the March invoice again?
    choices: *teams
    answer: billing
  - id: refund-wait
    group: billing
    question: My refund still hasn't arrived.
    choices: *teams
    answer: billing
  - id: price-rise
    group: billing
    question: Why does my plan cost more than last year?
    choices: *teams
    answer: billing
  - id: reset-link
    group: access
    question: The password reset link has expired.
    choices: *teams
    answer: access
  - id: new-phone
    group: access
    question: I changed phones and now I'm locked out.
    choices: *teams
    answer: access
  - id: lost-parcel
    group: delivery
    question: The parcel is marked as delivered, but it isn't here.
    choices: *teams
    answer: delivery
  - id: stale-tracking
    group: delivery
    question: Tracking hasn't moved since Monday.
    choices: *teams
    answer: delivery
  - id: wrong-street
    group: delivery
    question: The courier went to the wrong street.
    choices: *teams
    answer: delivery
  - id: two-teams
    group: unclear
    question: I can't log in to download my invoice.
    choices: *teams
    abstain: true
