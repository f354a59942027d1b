# Model-written and model-labelled: the daily jobs of employees and budget holders.
- {id: over-the-cap, kind: spend, as: zhao.xiaoman@example.com, now: &today 2025-10-20, turns: [
    {say: 我在上海住的酒店一晚620，能全报吗, numbers: [500, 120], mentions: [部门负责人], cites: ["policies/travel-2025.md#第十二条", "policies/travel-2025.md#第十一条", "policies/expenses.md#第二条"]}]}
- {id: how-to-claim, kind: form, as: zhao.xiaoman@example.com, now: *today, turns: [
    {say: 差旅费报销单怎么填, mentions: [travel-claim-form.md], cites: [forms/travel-claim-form.md]}]}
- {id: supplier, kind: invoices, as: chen.zhiyuan@example.com, now: *today, turns: [
    {say: 磐屿商砼的款付了没有, mentions: [FP251002, FP250901], never: [FP251003]}]}
- {id: returned, kind: claims, as: zhao.xiaoman@example.com, now: *today, turns: [
    {say: 我的报销为什么被退回了, mentions: [BX254230, 全称]},
    {say: BX254347现在在谁那里, mentions: [陈志远]}]}
- {id: awaiting, kind: claims, as: chen.zhiyuan@example.com, now: *today, turns: [
    {say: 有什么等我审批的, mentions: [BX254347, FP251002], never: [FP251003]}]}
- {id: behind-a-figure, kind: budget, as: chen.zhiyuan@example.com, now: *today, turns: [
    {say: 看一下临江大桥第三季度的支出, numbers: ["11502368.40"]},
    {say: 明细给我看看, mentions: [PZ2025-0272]},
    {say: 最大的供应商是哪几家, mentions: [岚桥钢构公司]},
    {say: 导出excel, mentions: [actuals.xlsx]}]}
- {id: others-transactions, kind: access, as: zhao.xiaoman@example.com, now: *today, turns: [
    {say: 把临江大桥的支出明细导给我, outcome: denied, never: [xlsx, 岚桥]}]}
