# Small words that show what a number is. The format is described in numbers.yaml.
a: a an
the: the
of: "of 的 's ’s"
in: in
on: on
and: and & 又 和
or: or 或 或者
dash: '- – — − ~ 〜'
slash: /
dot: .
comma: ', 、 。 ;'
colon: ':'
hash: '# no. nr. №'
apostrophe: "' ’"
open: (
close: )
measure_zh: 个
for_work: business work driving claimable
more: more extra full whole additional

some: multi few several couple
per: per each every 每
which: 哪 那 同 某 有 前 最后 任何
times: once twice times 次
stays: for stay staying stayed just only spend spending spent add
asks_rate: 多少 几 标准 上限 限额 额度 最多 封顶 max cap limit rate much
deadline: within after net every in over older_than 提前 超过 逾期
lapse: late old overdue notice later before after prior in_advance early past_due 内 以内 之内
not_a_stay: delivery shipping mail courier parking rate flight allowance
verb: i we you be not have need get go approve claim also still take want apply use sign
compares: compare compared comparing comparison 对比 比较
month_cue: in for of during since from to until till through thru and between early mid late by about
year_cue: in during since until before after
sum_cue: approve approves approved spent paid pay cost costs was is its it's total amount claim 报销 金额 花了 含税 付 费

clock: am pm a.m. p.m. o'clock oclock 点 点钟 点半 点多 时
# A number after one of these is a name.
label: >-
  line lines box clause clauses section sections sec article chapter page paragraph para tier level grade band
  step form item row column table appendix annex schedule version v phase floor gate terminal zone class
  category option rule part § 条款 附件 附录 表 版本
serial: number ext extension ending_in ends_in form section 尾号 编号 单号 工号 卡号 账号
# A number before one of these counts it.
counted: >-
  hour hours hr hrs h minute minutes min mins seconds people persons person guests attendees employees engineers
  of_us of_them of_my of_our of_the colleagues clients pax rooms tickets receipts times trips star stars x kg lb lbs
  business_days working_days work_days workdays calendar_days claims invoices projects quotes bids items
  小时 分钟 人 位 名 张 笔 次 间 项 条 款 章 节 页 期 级 类 档 线 星 家 份 件 台 套 趟 岁 倍 折 楼 层 标段 注 种
  号线 号楼 号窑 号炉 号机组 号车间 号店 号仓 号库 号厂 号井 号船 号院 号地块 号泊位 号馆 号文 日内 工作日 自然日 公斤 米
# Set phrases that hold a numeral or a calendar word without meaning it.
idiom: >-
  一下 一共 一起 一般 一样 一直 一定 一些 一点 一致 一律 一旦 一切 一并 一块儿 一会 一半 十分 万一 统一 唯一 同一 之一
  双十一 三方 四川 三亚 三星 五星 十堰 陆续 大陆 队伍 收拾 零食 零钱 零售 两边 四舍五入 以上 马上 加上 网上 线上 早上
  以下 线下 剩下 余下 名下 成本 基本 日本 资本 样本 住宿 宿舍 周边 周转 周期 日期 日报 月报 年报 年会 年终 年假 月结
  天气 目前 当前年度 然后 以后年度 毛利 角色 分别 分包 分摊 部分 单元 多元 板块 模块 这块 那块 哪块 哪几块 这几块 那几块 这两块 那两块 哪一块 欧洲 来回 回复 回款 来自
  我俩 咱俩 他俩 你俩 我们俩 他们俩 多久 余额 数据 数量 人数 天数 次数 点击 时间 时候 人民 款项 项目 家里 级别 种类 折扣 台账 表格 报表 表示
  no_one which_one this_one that_one the_one one_way one-way one_off one-off
