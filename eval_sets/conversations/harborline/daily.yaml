# Model-written and model-labelled: the daily jobs of employees and budget holders.
- {id: over-the-cap, kind: spend, as: ana.petrov@example.com, now: &today 2026-11-10, turns: [
    {say: "My hotel was 260, can I claim it?", outcome: clarify},
    {say: Denver, numbers: [195, 65], mentions: [Line Manager], cites: ["policies/travel-2026.md#4.2", "policies/travel-2026.md#4.5", "policies/expenses.md#2.1", "policies/travel-2026.md#7.1"]}]}
- {id: within-the-cap, kind: spend, as: chris.novak@example.com, now: *today, turns: [
    {say: "paid $840 in total for 3 nights in Boston, is that ok?", numbers: [885], mentions: [within]}]}
- {id: each-or-whole, kind: spend, as: chris.novak@example.com, now: *today, turns: [
    {say: "hotel in Seattle, 2 nights, $300. am I within the limit?", outcome: clarify},
    {say: per night, numbers: [440, 160]}]}
- {id: how-to-claim, kind: form, as: ana.petrov@example.com, now: *today, turns: [
    {say: "How do I fill in the expense claim form?", mentions: [expense-claim.md], cites: [forms/expense-claim.md]}]}
- {id: supplier, kind: invoices, as: ana.petrov@example.com, now: *today, turns: [
    {say: "Has my supplier been paid?", mentions: [INV-7701, INV-7702], never: [INV-7703]},
    {say: "who is INV-7702 sitting with", mentions: [Tom Lindqvist]}]}
- {id: others-supplier, kind: access, as: ana.petrov@example.com, now: *today, turns: [
    {say: "has Larkspur been paid yet?", outcome: [not_found, denied], never: ["66120.40"]},
    {say: "status of INV-7706", outcome: denied, never: ["66120.40", Larkspur]}]}
- {id: unpaid-invoices, kind: invoices, as: denise.kowalski@example.com, now: *today, turns: [
    {say: "unpaid invoices from Harper", numbers: ["48320.50"], never: [INV-7701]}]}
- {id: returned, kind: claims, as: chris.adeyemi@example.com, now: *today, turns: [
    {say: "why was my claim returned?", mentions: [EC-3115, folio]}]}
- {id: who-has-it, kind: claims, as: ana.petrov@example.com, now: *today, turns: [
    {say: "who has my claim now?", mentions: [EC-3124, Chris Novak]}]}
- {id: awaiting, kind: claims, as: tom.lindqvist@example.com, now: *today, turns: [
    {say: "what is waiting for my approval?", mentions: [EC-3120, INV-7702], never: [EC-3124]}]}
- {id: behind-a-figure, kind: budget, as: chris.novak@example.com, now: *today, turns: [
    {say: "how did the seawall do against budget in Q3", numbers: ["337859.68"]},
    {say: "show the transactions behind that", numbers: ["337859.68"], mentions: [GL-50228]},
    {say: "who are the largest vendors?", numbers: ["86996.36"]},
    {say: "give me a spreadsheet of them", mentions: [actuals.xlsx]}]}
- {id: others-transactions, kind: access, as: chris.novak@example.com, now: *today, turns: [
    {say: "export the Bayou Pump Station transactions for Q3", outcome: denied, never: [xlsx, "597646.75"]}]}
- {id: no-projects, kind: access, as: ana.petrov@example.com, now: *today, turns: [
    {say: "largest vendors across all projects", outcome: denied, never: [Ironvale]}]}
