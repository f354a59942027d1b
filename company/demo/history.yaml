# What the people of each fictional company did in the weeks before its `today`. A few `everyday` conversations
# are drawn for each working day; `events` happen once.
harborline:
  reviewer: priya.raman@example.com
  everyday:
    - {as: ana.petrov@example.com, say: ["What can I claim for 3 nights in Boston?", "and for 4 nights?"]}
    - {as: ana.petrov@example.com, say: ["Which of my claims are unpaid?"]}
    - {as: ana.petrov@example.com, say: ["Can I claim laundry on a trip?"]}
    - {as: marcus.bell@example.com, say: ["What is the hotel limit in Miami?", "and in Denver?"]}
    - {as: marcus.bell@example.com, say: ["Mileage for 184 miles?"]}
    - {as: marcus.bell@example.com, say: ["How long do I have to submit an expense claim?"]}
    - {as: chris.adeyemi@example.com, say: ["What is the per diem in Chicago?"]}
    - {as: chris.adeyemi@example.com, say: ["Do I need a receipt for a $30 lunch?"]}
    - {as: chris.novak@example.com, say: ["How is the Lakefront Seawall doing against budget?"]}
    - {as: chris.novak@example.com, say: ["Who approves a purchase order for $14,000?"]}
    - {as: chris.novak@example.com, say: ["Which filings do I have due?"]}
    - {as: sam.whitfield@example.com, say: ["Can I fly business class?"]}
    - {as: sam.whitfield@example.com, say: ["What is 950 euros in dollars?"]}
    - {as: elena.vasquez@example.com, say: ["What is waiting for my approval?"]}
    - {as: elena.vasquez@example.com, say: ["Is alcohol reimbursable at a client dinner?"]}
    - {as: wen.zhao@example.com, say: ["How much retainage do we hold back from subcontractors?"]}
    - {as: rosa.delgado@example.com, say: ["How do I fill in the expense claim form?"]}
    - {as: denise.kowalski@example.com, say: ["Show unpaid invoices from Harper"]}
  events:
    - {days_ago: 26, as: sam.whitfield@example.com, say: ["Can I expense a standing desk for my home office?"],
       to_a_person: true, reply: "Not as an expense. Ask IT: they order home office furniture."}
    - {days_ago: 19, as: ana.petrov@example.com, say: ["How is the Lakefront Seawall doing against budget?"]}
    - {days_ago: 13, as: marcus.bell@example.com, say: ["Are kennel fees for a dog reimbursed when I travel?"], rating: not_helpful}
    - {days_ago: 12, as: ana.petrov@example.com, say: ["File a claim for $38 parking at the site yesterday"],
       approved_by: [ana.petrov@example.com, chris.novak@example.com]}
    - {days_ago: 8, as: chris.adeyemi@example.com, say: ["Who pays for my passport renewal?"], rating: not_helpful,
       review: {verdict: wrong, note: "We do pay for it when a trip needs it. The policy should say so."}}
    - {days_ago: 6, as: elena.vasquez@example.com, say: ["Can I pay for a retirement gift with the company card?"],
       to_a_person: true, reply: "Please send me the amount and whose retirement it is, and I will arrange it."}
    - {days_ago: 5, as: victor.ashby@example.com, say: ["What is the executive car allowance?"]}
    - {days_ago: 4, as: ana.petrov@example.com, rating: not_helpful, to_a_person: true,
       say: ["What can I claim for 5 nights in Seattle?", "Can I expense kennel fees for my dog while I travel?"]}
    - {days_ago: 4, as: priya.raman@example.com, draft: "Add the field crews' words to the glossary",
       glossary: {digs: lodging, gas money: mileage}}
    - {days_ago: 1, as: sam.whitfield@example.com, say: ["Does the company pay for a toll transponder?"], to_a_person: true}
    - {days_ago: 1, as: priya.raman@example.com, say: ["Prepare the Q3 report"]}
    - {days_ago: 1, as: chris.novak@example.com, approved_by: [chris.novak@example.com],
       say: ["Move 15k from labor to materials on Riverside Bridge because steel prices rose"]}
    - {days_ago: 1, as: denise.kowalski@example.com, say: ["Request payment of INV-7702"], approved_by: [denise.kowalski@example.com]}
    - {days_ago: 1, as: denise.kowalski@example.com, say: ["Get a W-9 from Harper Marine"], approved_by: [denise.kowalski@example.com]}
yuanqiao:
  reviewer: shen.ruolan@example.com
  everyday:
    - {as: zhao.xiaoman@example.com, say: ["去上海出差三天能报多少？", "改成四天呢？"]}
    - {as: zhao.xiaoman@example.com, say: ["我还有哪些报销没付款？"]}
    - {as: lin.xiaowen@example.com, say: ["报销需要什么发票？"]}
    - {as: lin.xiaowen@example.com, say: ["电子发票需要打印吗？"]}
    - {as: chen.zhiyuan@example.com, say: ["临江大桥三季度的预算执行得怎么样？"]}
    - {as: chen.zhiyuan@example.com, say: ["有什么等我审批的？"]}
    - {as: wang.jianhua@example.com, say: ["北京的住宿标准是多少？", "成都呢？"]}
    - {as: wang.jianguo@example.com, say: ["80万元的分包款由谁审批？"]}
    - {as: ma.haiyan@example.com, say: ["发票丢了还能报销吗？"]}
    - {as: zheng.yifan@example.com, say: ["差旅费报销单怎么填？"]}
    - {as: gao.jun@example.com, say: ["出差申请要提前多久提交？"]}
    - {as: tang.xiaohe@example.com, say: ["磐屿商砼的款付了没有？"]}
  events:
    - {days_ago: 25, as: wang.jianhua@example.com, say: ["在家办公买的升降桌能报销吗？"], to_a_person: true,
       reply: 不走报销。请联系信息中心，由他们统一采购。}
    - {days_ago: 10, as: zhao.xiaoman@example.com, say: ["出差期间宠物寄养费能报吗？"], rating: not_helpful}
    - {days_ago: 7, as: zheng.yifan@example.com, say: ["护照换发的费用谁出？"], rating: not_helpful,
       review: {verdict: wrong, note: 因公出国需要时由公司承担，制度里应当写明。}}
    - {days_ago: 4, as: shen.ruolan@example.com, draft: 补充项目部常用说法, glossary: {住店钱: 住宿费, 车贴: 里程补贴}}
    - {days_ago: 3, as: lin.xiaowen@example.com, say: ["去杭州出差两天能报多少？", "出差时寄养宠物的钱可以报销吗？"], to_a_person: true}
    - {days_ago: 3, as: shen.ruolan@example.com, say: ["编制三季度报告"]}
    - {days_ago: 1, as: zhao.xiaoman@example.com, say: ["帮我提交报销，昨天打车86元"], approved_by: [zhao.xiaoman@example.com]}
