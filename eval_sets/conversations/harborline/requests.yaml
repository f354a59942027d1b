# Model-written and model-labelled: asking the bot to get something done.
- {id: w9-which-vendor, kind: request, as: denise.kowalski@example.com, now: &today 2026-11-10, turns: [
    {say: "Get a W-9 from Harper", outcome: clarify, mentions: [Harper Steel, Harper Marine, Dana Harper]},
    {say: "the marine one", outcome: proposed, mentions: [Harper Marine Services], never: [Harper Steel]}]}
- {id: w9-no-vendor-named, kind: request, as: denise.kowalski@example.com, now: *today, turns: [
    {say: "I need to collect a w9", outcome: clarify},
    {say: "Quill & Marrow", outcome: proposed, mentions: [Quill]}]}
- {id: w9-in-chinese, kind: request, as: denise.kowalski@example.com, now: *today, turns: [
    {say: "帮我找 Larkspur 要一份 W-9", outcome: proposed, mentions: [Larkspur]}]}
- {id: w9-foreign, kind: request, as: denise.kowalski@example.com, now: *today, turns: [
    {say: "can you get Tidewell's W-9", outcome: denied, mentions: [W-8]}]}
- {id: w9-without-the-role, kind: access, as: ana.petrov@example.com, now: *today, turns: [
    {say: "Get a W-9 from Harper", outcome: denied, never: [Harper Marine, Dana]}]}
- {id: w9-never-asked-for, kind: request, as: denise.kowalski@example.com, now: *today, turns: [
    {say: "Where is the Larkspur W-9?", outcome: not_found}]}
