# A recipe arranges the actions of contracts.py. `uses` names the step whose result a step works on.
# A plan keeps its own copy of the steps, so a changed recipe, under a new version, alters no open run.

budget_transfer:
  version: 1
  needs: budgets
  parameters: {amount: money, project: name, source: name, target: name, quarter: name, reason: text}
  optional: [reason]
  steps:
    request: {action: hand_over}

file_claim:
  version: 1
  needs: claims
  parameters: {amount: money, reason: text, spent: date, quarter: name, project: name, receipts: receipts}
  optional: [project, receipts]
  steps:
    request: {action: hand_over}

pay_invoice:
  version: 1
  needs: invoices
  parameters: {invoice: name, vendor: name, amount: money, quarter: name, project: name, reason: text}
  optional: [project, reason]
  steps:
    request: {action: hand_over}

collect_w9:
  version: 1
  role: payables
  needs: vendors
  parameters: {vendor: name}
  steps:
    known: {action: look_up}
    facts: {action: send_email, uses: known, on_deadline: follow_up}
    form: {action: fill_form, uses: facts}
    signature: {action: request_signature, uses: form, on_deadline: follow_up}
    filed: {action: file_document, uses: signature}
    record: {action: write_record, uses: filed}
    sent_on: {action: hand_over, uses: record}
