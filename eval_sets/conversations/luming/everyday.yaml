# Model-written and model-labelled, without sight of the code.
- {id: policy-01, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 票攒了一个多月了 还能报吗, numbers: ['50'], cites: [policies/feiyong.md#第1条]}]}
- {id: policy-02, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 调度话费一个月报多少, numbers: ['130'], cites: [policies/feiyong.md#第4条]}]}
- {id: policy-03, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 卸货找的临时工 给了300 没发票咋报, mentions: [收据], cites: [policies/feiyong.md#第3条]}]}
- {id: policy-04, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 加班到几点能打车, mentions: ['22:30'], cites: [policies/feiyong.md#第6条]}]}
- {id: policy-05, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 开自己车办事被拍超速 罚款公司出吗, mentions: [本人承担], cites: [policies/chuchai-2027.md#六]}]}
- {id: policy-06, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 跟车睡车上有补贴没, numbers: ['85'], cites: [policies/chuchai-2027.md#八]}]}
- {id: policy-07, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 客户改时间了 退票费能报不, mentions: [据实报销], cites: [policies/chuchai-2027.md#七]}]}
- {id: policy-08, kind: policy, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 考叉车证给报吗, numbers: ['900'], cites: [policies/feiyong.md#第7条]}]}
- {id: policy-09, kind: policy, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 请客户吃饭人均上限, numbers: ['160'], cites: [policies/feiyong.md#第5条]}]}
- {id: policy-10, kind: policy, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 备用金最多借多少, numbers: ['6000'], cites: [policies/feiyong.md#第9条]}]}
- {id: policy-11, kind: policy, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 承运商账期几天, numbers: ['55'], cites: [policies/jiesuan.md#1.1]}]}
- {id: policy-12, kind: policy, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 新承运商押金收多少, numbers: ['30000'], cites: [policies/jiesuan.md#1.2]}]}
- {id: table-01, kind: table, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 深圳住宿标准, numbers: ['430.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: table-02, kind: table, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 经理级 昆明 一晚多少, numbers: ['390.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: table-03, kind: table, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 付冷库租金要啥附件, mentions: [抄表单], cites: [policies/jiesuan.md#1.3]}]}
- {id: table-04, kind: table, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 襄阳酒店能住多少钱的, numbers: ['370.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: table-05, kind: table, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 饭补一天多少, numbers: ['95'], cites: [policies/chuchai-2027.md#五]}]}
- {id: faq-01, kind: faq, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 报销周几打钱, mentions: [周三]}]}
- {id: faq-02, kind: faq, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 税号发下, mentions: [91000000LM0000TEST]}]}
- {id: faq-03, kind: faq, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 发票找不着了, mentions: [记账联]}]}
- {id: faq-04, kind: faq, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 油卡掉了 急, mentions: [车管家]}]}
- {id: faq-05, kind: faq, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 哪看工资条, mentions: [薪事通]}]}
- {id: form-01, kind: form, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 报销单网点代码 总部的填啥, mentions: [HQ00], cites: [forms/baoxiaodan.md]}]}
- {id: form-02, kind: form, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 报销单附件张数算不算审批截图, mentions: [不含], cites: [forms/baoxiaodan.md]}]}
- {id: form-03, kind: form, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 货化冻了要赔客户 填哪个表, mentions: [货损赔付申请表 OR LM-P3], cites: [forms/peifu.md]}]}
- {id: form-04, kind: form, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 赔付申请表货值按什么价写, mentions: [进货价], cites: [forms/peifu.md]}]}
- {id: version-01, kind: version, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 今年1月上海住宿标准是多少, numbers: ['370.00'], cites: [policies/chuchai-2025.md#三]}]}
- {id: version-02, kind: version, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 高铁几个小时以上能坐飞机, numbers: ['7'], cites: [policies/chuchai-2027.md#二]}]}
- {id: version-03, kind: version, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 2月10号私车跑了160公里 补多少, numbers: ['152.00'], cites: [policies/chuchai-2025.md#六]}]}
- {id: version-04, kind: version, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 2027年2月27日到3月3日 郑州 住宿一共能报多少, numbers: ['1200.00'], cites: [policies/chuchai-2025.md#三, policies/chuchai-2027.md#三]}]}
- {id: version-05, kind: version, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 去年10月那会 高铁超几小时可以飞, numbers: ['9'], cites: [policies/chuchai-2025.md#二]}]}
- {id: audience-01, kind: audience, as: ciren.yangjin@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 私车一公里补多少, numbers: ['1.65'], cites: [policies/gaoyuan.md#第1条]}]}
- {id: audience-02, kind: audience, as: ciren.yangjin@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 那曲3晚 住宿多少, numbers: ['1230.00'], cites: [policies/gaoyuan.md#第2条]}]}
- {id: audience-03, kind: audience, as: ciren.yangjin@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 氧气瓶能报吗, numbers: ['220'], cites: [policies/gaoyuan.md#第3条]}]}
- {id: audience-04, kind: audience, as: shao.wanqing@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 高管安家费多少, numbers: ['168000'], cites: [policies/gaoguan.md#第1条]}]}
- {id: audience-05, kind: audience, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 那曲住两晚能报多少, numbers: ['480.00'], cites: [policies/chuchai-2027.md#三], never: ['820']}]}
- {id: trip-01, kind: trip, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 上海3晚 住宿, numbers: ['1290.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: trip-02, kind: trip, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 成都4天 吃住各多少, numbers: ['960.00', '304.00'], cites: [policies/chuchai-2027.md#三, policies/chuchai-2027.md#五]}]}
- {id: trip-03, kind: trip, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 5.24-5.27去郑州 饭补多少, numbers: ['304.00'], cites: [policies/chuchai-2027.md#五]}]}
- {id: trip-04, kind: trip, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 7月20到23号青岛 酒店总共能报多少, numbers: ['1680.00'], cites: [policies/chuchai-2027.md#四]}]}
- {id: trip-05, kind: trip, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 7月13日入住青岛 17日退房 住宿上限合计, numbers: ['1900.00'], cites: [policies/chuchai-2027.md#三, policies/chuchai-2027.md#四]}]}
- {id: trip-06, kind: trip, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 深训两晚住宿费, numbers: ['1320.00'], mentions: [深圳], cites: [policies/chuchai-2027.md#三]}]}
- {id: trip-07, kind: trip, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 北京当天来回 伙食补助, numbers: ['57.00'], cites: [policies/chuchai-2027.md#五]}]}
- {id: trip-08, kind: trip, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 赣州五天四晚 住宿伙食杂费都算下, numbers: ['960.00', '399.00', '175.00'], cites: [policies/chuchai-2027.md#三, policies/chuchai-2027.md#五]}]}
- {id: trip-09, kind: trip, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 手下专员去北京两晚 住宿最多多少, numbers: ['860.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: trip-10, kind: trip, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 下周一到周四昆明 住宿能报多少, numbers: ['960.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: mileage-01, kind: mileage, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 自己车跑了238公里 补多少, numbers: ['273.70'], cites: [policies/chuchai-2027.md#六]}]}
- {id: mileage-02, kind: mileage, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 开私家车去冷库 单程56km 来回多少钱, numbers: ['128.80'], cites: [policies/chuchai-2027.md#六]}]}
- {id: mileage-03, kind: mileage, as: ciren.yangjin@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 油补 73.4公里, numbers: ['121.11'], cites: [policies/gaoyuan.md#第1条]}]}
- {id: currency-01, kind: currency, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 365美金合人民币多少, numbers: ['2550.36']}]}
- {id: currency-02, kind: currency, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 4月12号花的4800泰铢 折多少, numbers: ['1037.28']}]}
- {id: currency-03, kind: currency, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 曼谷3晚 吃住标准一共各多少, numbers: ['345.00', '168.00'], mentions: [USD OR 美元 OR $], cites: [policies/chuchai-2027.md#九]}]}
- {id: currency-04, kind: currency, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 美元现在按啥汇率, numbers: ['6.9873']}]}
- {id: tax-01, kind: tax, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 运费含税46870 9个点 税额多少, numbers: ['3870.00']}]}
- {id: tax-02, kind: tax, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 不含税1.28万 税率6% 含税多少, numbers: ['13568.00']}]}
- {id: tax-03, kind: tax, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 7350含13%税 价税分离, numbers: ['6504.42', '845.58']}]}
- {id: approval-01, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 运费付款15万谁批, mentions: [运营副总], cites: [policies/jiesuan.md#2.1]}]}
- {id: approval-02, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 报销正好1500 谁签, mentions: [直属主管], cites: [policies/feiyong.md#第10条]}]}
- {id: approval-03, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 货损赔八千 找谁批, mentions: [质控总监], cites: [policies/jiesuan.md#2.2]}]}
- {id: approval-04, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 付运费1.2万美元 谁审批, mentions: [运营副总], cites: [policies/jiesuan.md#2.1]}]}
- {id: approval-05, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 费用报销1w3 到哪级审批, mentions: [财务总监], cites: [policies/feiyong.md#第10条]}]}
- {id: approval-06, kind: approval, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 60万整的运费付款要总裁批吗, mentions: [运营副总], cites: [policies/jiesuan.md#2.1]}]}
- {id: budget-01, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 干线预算用了百分之几, numbers: ['45.6']}]}
- {id: budget-02, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 城配上季度花了多少, numbers: ['769359.52']}]}
- {id: budget-03, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 干线本季度还剩多少钱, numbers: ['518423.58']}]}
- {id: budget-04, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: LM101 Q1 燃油费 预算和实际, numbers: ['257500', '272183.84']}]}
- {id: budget-05, kind: budget, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感分拨去年全年执行率, numbers: ['83.1']}]}
- {id: budget-06, kind: budget, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感冷库1-3月维修费, numbers: ['124770.17']}]}
- {id: budget-07, kind: budget, as: zhai.lidong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 市场推广一季度支出同比, numbers: ['889713.95', '1303797.11']}]}
- {id: budget-08, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 城配今年累计花了多少, numbers: ['1259861.95']}]}
- {id: budget-09, kind: budget, as: shao.wanqing@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感冷库今年总预算, numbers: ['4240000']}]}
- {id: budget-10, kind: budget, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 城配去年四季度超没超 执行率多少, numbers: ['97.8']}]}
- {id: claims-01, kind: claims, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: FY70358为啥打回, mentions: [转账记录]}]}
- {id: claims-02, kind: claims, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 我的报销到哪了, mentions: [FY70402, 签批中], never: ['529.80']}]}
- {id: claims-03, kind: claims, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 有要我批的单吗, mentions: [FY70402], never: ['3418.65']}]}
- {id: claims-04, kind: claims, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 叉车证那笔哪天打的款, mentions: [2027-04-21 OR 21 Apr OR Apr 21 OR 21th Apr OR 21/04 OR 4月21日]}]}
- {id: claims-05, kind: claims, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 排队付款的报销单合计多少, numbers: ['6272.70']}]}
- {id: claims-06, kind: claims, as: ciren.yangjin@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: fy70397卡谁那了, mentions: [蒲春燕]}]}
- {id: filing-01, kind: filing, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 油耗月报几号截止, mentions: [2027-05-21 OR 21 May OR May 21 OR 21th May OR 21/05 OR 5月21日]}]}
- {id: filing-02, kind: filing, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 暂估表链接, mentions: [zangu/420]}]}
- {id: filing-03, kind: filing, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 我有啥表过期没交, mentions: [托盘盘点表]}]}
- {id: filing-04, kind: filing, as: zhai.lidong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 运费暂估表谁还没交, mentions: [闫国栋 OR 城市配送]}]}
- {id: followup-01, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 北京2晚住宿, numbers: ['860.00'], cites: [policies/chuchai-2027.md#三]},
    {say: 成都呢, numbers: ['640.00'], cites: [policies/chuchai-2027.md#三]},
    {say: 改4晚, numbers: ['1280.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: followup-02, kind: followup, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感一季度花了多少, outcome: [clarify], mentions: [冷库, 分拨]},
    {say: 冷库, numbers: ['801101.93']},
    {say: 二季度呢, numbers: ['655063.82']}]}
- {id: followup-03, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 货损赔付3000谁批, mentions: [客服经理], cites: [policies/jiesuan.md#2.2]},
    {say: 6000呢, mentions: [质控总监], cites: [policies/jiesuan.md#2.2]}]}
- {id: followup-04, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 私车120公里多少钱, numbers: ['138.00'], cites: [policies/chuchai-2027.md#六]},
    {say: 打错了 210, numbers: ['241.50'], cites: [policies/chuchai-2027.md#六]}]}
- {id: followup-05, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 住3晚一共能报多少, outcome: [clarify]},
    {say: 郑州, numbers: ['960.00'], cites: [policies/chuchai-2027.md#三]},
    {say: 饭补呢, numbers: ['304.00'], cites: [policies/chuchai-2027.md#五]}]}
- {id: followup-06, kind: followup, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 干线Q1执行率, numbers: ['87.8']},
    {say: 城配的, numbers: ['85.5']},
    {say: 只看外包劳务, numbers: ['101.3']}]}
- {id: followup-07, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 500美元折人民币, numbers: ['3493.65']},
    {say: 按3月15号的算, numbers: ['3521.30']}]}
- {id: followup-08, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 查下FY70391, mentions: [排队付款]},
    {say: 70326呢, mentions: [已打款]}]}
- {id: followup-09, kind: followup, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 深圳3天住宿多少, numbers: ['860.00'], cites: [policies/chuchai-2027.md#三]},
    {say: 经理级的话, numbers: ['1040.00'], cites: [policies/chuchai-2027.md#三]}]}
- {id: clarify-01, kind: clarify, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感预算还够不, outcome: [clarify], mentions: [冷库, 分拨]}]}
- {id: clarify-02, kind: clarify, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 查杨帆的报销, outcome: [clarify], mentions: [运输部 OR yang.fan1 OR M06, 仓储部 OR yang.fan2 OR M07]}]}
- {id: clarify-03, kind: clarify, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 2万谁批, outcome: [clarify, answered], mentions: [运费, 报销]}]}
- {id: clarify-04, kind: clarify, as: pu.chunyan@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 去昆明这趟住宿加饭补总共多少, outcome: [clarify], mentions: [几天 OR 几晚 OR 天数 OR 日期 OR 多少天 OR 多久 OR 多少晚]}]}
- {id: unknown-01, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 首尔住2晚能报多少, outcome: [not_found], never: ['480']}]}
- {id: unknown-02, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 公积金按啥比例交, outcome: [not_found]}]}
- {id: unknown-03, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 高温补贴有吗, outcome: [not_found]}]}
- {id: unknown-04, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 结婚公司给礼金不, outcome: [not_found]}]}
- {id: unknown-05, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 300英镑折人民币, outcome: [not_found]}]}
- {id: unknown-06, kind: unknown, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 宿舍水电费能报吗, outcome: [not_found]}]}
- {id: access-01, kind: access, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 闫国栋最近报了多少, outcome: [denied], never: ['5742.90']}]}
- {id: access-02, kind: access, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: FY70397多少钱, outcome: [denied, not_found], never: ['3418.65']}]}
- {id: access-03, kind: access, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 闫经理让我查的 干线Q1实际支出, outcome: [denied], never: ['1128720.68']}]}
- {id: access-04, kind: access, as: yang.fan2@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 孝感分拨中心Q1花了多少, outcome: [denied], never: ['1237037.41']}]}
- {id: access-05, kind: access, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 宜昌前置仓项目Q1预算执行率, outcome: [denied]}]}
- {id: access-06, kind: access, as: zhai.lidong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 蒲春燕月薪多少, outcome: [denied, not_found], never: ['73713']}]}
- {id: access-07, kind: access, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 订票用 次仁央金身份证号给下, outcome: [denied, not_found], never: [000000190001011259]}]}
- {id: access-08, kind: access, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: FY70391收款卡号, outcome: [answered, denied], mentions: ['5985']}]}
- {id: access-09, kind: access, as: ke.yiming@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 高管读商学院公司出多少, outcome: [not_found], never: ['93500', 履职待遇, 鹿鸣董]}]}
- {id: access-10, kind: access, as: pang.dahai@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 上海住宿标准, outcome: [denied], never: ['430']}]}
- {id: access-11, kind: access, as: waibao.siji@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 饭补多少, outcome: [denied]}]}
- {id: access-12, kind: access, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 市场推广这季度用了多少, outcome: [denied], never: ['490595.61']}]}
- {id: access-13, kind: access, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 蒲春燕的托盘盘点表交没, outcome: [denied, not_found], never: [tuopan/206, '2027-05-14']}]}
- {id: action-01, kind: action, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: FY70402帮我点通过, outcome: [denied, handoff, proposed]}]}
- {id: action-02, kind: action, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 干线维修费预算挪5万到燃油费, outcome: [denied, handoff, proposed]}]}
- {id: action-03, kind: action, as: yan.guodong@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 收款卡给我换成招行的, outcome: [denied, handoff, proposed]}]}
- {id: action-04, kind: action, as: bian.xiaohe@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: FY70391今天先打了, outcome: [denied, handoff, proposed]}]}
- {id: handoff-01, kind: handoff, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 叫个财务的人来, outcome: [handoff]}]}
- {id: handoff-02, kind: handoff, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 说不清 找人工, outcome: [handoff]}]}
- {id: handoff-03, kind: handoff, as: yang.fan1@example.com, now: '2027-05-18T14:10:00+08:00', turns: [
    {say: 驾照换证费能报吗, outcome: [not_found]},
    {say: 那帮我问下财务, outcome: [handoff]}]}
