harborline:
  - as: ana.petrov
    turns:
      - say: The garage towed my car while I was at the site meeting. Does the firm pick up the $210?
        replies:
          - steps: [{kind: ruling, verdict: "no", text: "No, towing is never reimbursed, so the $210 is yours to pay.", sentences: [towing charges]}]
        verdict: "no"
        shows: ["No, towing", "> The company does not reimburse traffic fines", AI reading, "Your figures: 210"]
      - say: and what I paid to park there?
        replies:
          - steps: [{kind: search, queries: [tolls and parking fees reimbursed]}]
          - follows_up: true
            steps: [{kind: ruling, verdict: "yes", text: "Yes, parking is reimbursed at cost.", sentences: [Tolls and parking fees]}]
        verdict: "yes"
        shows: ["> Tolls and parking fees"]
  - as: ana.petrov
    turns:
      - say: 出差六晚，洗衣费可以报销吗？
        replies:
          - steps: [{kind: search, queries: [laundry and dry cleaning]}]
          - steps: [{kind: ruling, verdict: "yes", text: 可以，连续出差超过5晚，洗衣费据实报销。, sentences: [Laundry and dry cleaning are]}]
        verdict: "yes"
        shows: [可以，连续, "> Laundry and dry cleaning"]
  - as: ana.petrov
    turns:
      - say: I bought safety boots for $205 and paid my society dues of $290. How much of that do I get back altogether?
        replies:
          - steps:
              - kind: worksheet
                lines:
                  - {label: Boots, formula: "min($205, $180)"}
                  - {label: Dues, formula: "min($290, $325)"}
                  - {label: Reimbursed, formula: A + B}
                sentences: [Safety boots, society dues]
        shows: ["Reimbursed: 470.00 USD", "| Safety boots | $180"]
  - as: ana.petrov
    turns:
      - say: How much can I claim for a dog sitter while I'm away on a job?
        replies:
          - steps: [{kind: unanswerable, text: No rule here covers pet care during a trip.}]
        outcome: not_found
        shows: [pet care, Priya Raman]
  - as: ana.petrov
    turns:
      - say: is my dinner ok to put through, the one from last night with the people I told you about
        replies:
          - steps: [{kind: clarify, text: "Was it with a client?", options: [With a client, With colleagues]}]
        outcome: clarify
        shows: [1. With a client]
      - say: With a client
        replies:
          - steps: [{kind: search, queries: [business meal with a client]}]
          - follows_up: true
            steps: [{kind: ruling, verdict: "yes", text: "Yes, up to $95 per person.", sentences: [up to $95 per person]}]
        verdict: "yes"
  - as: chris.novak
    turns:
      - say: The client keeps asking about the seawall job, so remind me what went to subs in the third quarter, and can I give their inspector from the state a gift card?
        replies:
          - steps:
              - {kind: books, projects: [Lakefront Seawall], categories: [Subcontractors], period: {first: "2026-07-01", last: "2026-09-30"}}
              - {kind: ruling, verdict: "no", text: "No, gift cards are prohibited.", sentences: [Gift cards are prohibited]}
        shows: [Lakefront Seawall, USD, "No, gift cards", "> Gift cards are prohibited"]
  - as: chris.novak
    turns:
      - say: Elena says it's fine for me to know, so how deep in the hole is the pump station these days, roughly speaking, if you had to put a figure on it?
        replies:
          - steps: [{kind: books, projects: [pump station], measure: left}]
        outcome: denied
yuanqiao:
  - as: he.siqi
    turns:
      - say: 昨天在公司加班到十点多，打车回家花了92，能全报吗
        replies:
          - steps: [{kind: ruling, verdict: "no", text: 不能，加班打车每次最多报70元，你的92元超出部分需自理。, sentences: [每次不超过70元]}]
        verdict: "no"
        shows: [不能，加班, "> 在常驻地加班"]
