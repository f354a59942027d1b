# Model-written and model-labelled: a question reaches the asker's own finance partner.
- {id: partner-by-region, kind: handoff, as: marcus.bell@example.com, now: &today 2026-11-10, turns: [
    {say: "can I speak to someone in finance?", outcome: handoff, mentions: [Rosa Delgado]}]}
- {id: partner-by-department, kind: handoff, as: sam.whitfield@example.com, now: *today, turns: [
    {say: "我想找财务人工", outcome: handoff, mentions: [Wen Zhao]}]}
- {id: not-to-the-asker, kind: handoff, as: priya.raman@example.com, now: *today, turns: [
    {say: "pass this to a colleague in finance please", outcome: handoff, never: [Priya Raman]}]}
