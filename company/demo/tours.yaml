# What `askfin demo` shows of each fictional company. `today` is the day on which its data stands.
harborline:
  today: 2026-11-10T10:00:00-06:00
  console: tom.lindqvist@example.com
  people:
    ana.petrov@example.com: an engineer
    chris.novak@example.com: a project manager
    tom.lindqvist@example.com: the controller
    denise.kowalski@example.com: accounts payable
    ingrid.halvorsen@example.com: the auditor
    omar.haddad@example.com: the administrator
  tour:
    - as: ana.petrov@example.com
      say:
        - What can I claim for 3 nights in Boston?
        - make it Miami, 29 November to 2 December
        - Can I claim laundry on a trip?
        - Which of my claims are unpaid?
        - How is the Lakefront Seawall doing against budget?
    - as: chris.novak@example.com
      say:
        - How is the Lakefront Seawall doing against budget?
        - Who approves a purchase order for 14,000 euros?
        - Which filings do I have due?
yuanqiao:
  today: 2025-10-20T10:00:00+08:00
  console: xu.wenjing@example.com
  people:
    chen.zhiyuan@example.com: 项目经理
    zhao.xiaoman@example.com: 一般员工
    xu.wenjing@example.com: 集团财务
    tang.xiaohe@example.com: 财务共享中心
    he.siqi@example.com: 审计
    luo.yiming@example.com: 管理员
  tour:
    - as: chen.zhiyuan@example.com
      say:
        - 下周去项目现场三天，能报多少？
        - 报销需要什么发票？
        - 临江大桥三季度的预算执行得怎么样？
    - as: zhao.xiaoman@example.com
      say:
        - 临江大桥三季度的预算执行得怎么样？
        - 我还有哪些报销没付款？
