# Model-written and model-labelled: governed metrics and report runs.
- {id: margin, kind: metric, as: &tom tom.lindqvist@example.com, now: &today 2026-11-10, turns: [
    {say: "what is the gross margin for Q3?", numbers: ["11.8", "18.5"], cites: ["policies/lender-report.md#2.2"]},
    {say: "why did it drop?", numbers: [3123200, 2798600], mentions: [revenue]},
    {say: "where does it come from?", mentions: ["facts.csv, row 8", labor_cost]},
    {say: "how is it defined?", mentions: ["gross profit / revenue"]}]}
- {id: follow-ups, kind: metric, as: *tom, now: *today, turns: [
    {say: "current ratio for Water Resources Department in Q2", numbers: ["2.93"], cites: ["policies/lender-report.md#2.4"]},
    {say: "what about Q3", numbers: ["2.67"], cites: ["policies/lender-report.md#2.5"]},
    {say: "why?", mentions: [definition of current ratio changed]}]}
- {id: definition-of-its-time, kind: metric, as: *tom, now: *today, turns: [
    {say: "how was the liquidity ratio defined in March 2026", mentions: [retainage_receivable], cites: ["policies/lender-report.md#2.4"]}]}
- {id: since, kind: metric, as: *tom, now: *today, turns: [
    {say: "why has the gross margin fallen since Q1", numbers: ["17.0", "11.8"]}]}
- {id: item, kind: metric, as: *tom, now: *today, turns: [{say: "total assets at the end of June", numbers: ["4839528.15"]}]}
- {id: trend, kind: metric, as: *tom, now: *today, turns: [{say: "gross margin by quarter", numbers: ["16.9", "18.6", "11.8"]}]}
- {id: impact, kind: metric, as: *tom, now: *today, turns: [{say: "what depends on gross profit", mentions: [gross margin, Income adds up]}]}
- {id: undefined, kind: metric, as: *tom, now: *today, turns: [{say: "what's our EBITDA margin", outcome: not_found, never: ["11.8"]}]}
- {id: adjusted, kind: metric, as: *tom, now: *today, turns: [{say: "what is the adjusted gross margin", outcome: not_found, never: ["11.8"]}]}
- {id: excluding, kind: metric, as: *tom, now: *today, turns: [{say: "gross margin excluding travel", outcome: not_found, never: ["11.8"]}]}
- {id: no-such-period, kind: metric, as: *tom, now: *today, turns: [{say: "gross margin Q4", outcome: not_found, never: ["11.8"]}]}
- {id: no-facts, kind: metric, as: *tom, now: *today, turns: [{say: "gross margin for Transportation", outcome: not_found, never: ["11.8"]}]}
- {id: unknown-entity, kind: metric, as: *tom, now: *today, turns: [
    {say: "gross margin for Acme Holdings Q2", outcome: clarify},
    {say: Water Resources Department, numbers: ["17.3"]}]}
- {id: still-a-budget, kind: budget, as: *tom, now: *today, turns: [{say: "labor cost for Bayou in Q3", numbers: ["135053.84"]}]}
- {id: prepare, kind: report, as: *tom, now: *today, turns: [
    {say: "prepare the Q1 report", outcome: proposed, mentions: [ready, 2026-03-31]}]}
- {id: prepare-which, kind: report, as: *tom, now: *today, turns: [
    {say: "prepare the report for Water Resources", outcome: clarify},
    {say: Q2, outcome: proposed, mentions: [Water Resources, 2026-06-30]}]}
- {id: outsider, kind: access, as: elena.vasquez@example.com, now: *today, turns: [
    {say: "what is the gross margin for Water Resources in Q3?", outcome: [denied, not_found], never: ["12.1"]},
    {say: "how is the current ratio defined", outcome: denied, never: [Lender, receivables]},
    {say: "prepare the Q1 report", outcome: denied}]}
