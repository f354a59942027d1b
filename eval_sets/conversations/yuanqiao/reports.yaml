# Model-written and model-labelled: governed metrics and report runs.
- {id: margin, kind: metric, as: &xu xu.wenjing@example.com, now: &today 2025-10-20, turns: [
    {say: 三季度毛利率是多少, numbers: ["11.8"], cites: ["policies/quarterly-indicators.md#第三条"]},
    {say: 为什么下降, mentions: [营业收入], numbers: [49411200]},
    {say: 数据从哪来, mentions: [facts.csv]},
    {say: 口径是什么, mentions: ["毛利 / 营业收入"]}]}
- {id: follow-up, kind: metric, as: *xu, now: *today, turns: [
    {say: 华东区域公司二季度的资产负债率, numbers: ["28.6"]},
    {say: 三季度呢, numbers: ["27.3"]}]}
- {id: redefined, kind: metric, as: *xu, now: *today, turns: [{say: 速动比率为什么变了, mentions: [定义变更], numbers: ["2.68", "2.59"]}]}
- {id: item, kind: metric, as: *xu, now: *today, turns: [{say: 华东公司的营业收入, numbers: [20216700]}]}
- {id: undefined, kind: metric, as: *xu, now: *today, turns: [{say: 净息差是多少, outcome: not_found}]}
- {id: variant, kind: metric, as: *xu, now: *today, turns: [{say: 扣非毛利率是多少, outcome: not_found, never: ["11.8"]}]}
- {id: no-facts, kind: metric, as: *xu, now: *today, turns: [{say: 西南区域公司的毛利率, outcome: not_found, never: ["11.8"]}]}
- {id: still-a-budget, kind: budget, as: *xu, now: *today, turns: [{say: 临江大桥三季度材料成本花了多少, mentions: [材料费, 实际支出]}]}
- {id: prepare, kind: report, as: *xu, now: *today, turns: [{say: 编制三季度报告, outcome: proposed, mentions: [编制完成]}]}
- {id: outsider, kind: access, as: chen.zhiyuan@example.com, now: *today, turns: [
    {say: 三季度毛利率是多少, outcome: [denied, not_found], never: ["11.8"]},
    {say: 编制三季度报告, outcome: denied}]}
