nothing:
  en: "{file} has no rates, city tiers, approval limits or formulas that can be drafted. Run askfin inspect on it to see how it is read."
  zh: "{file} 中没有可起草的费用标准、城市分类、审批权限或公式。请运行 askfin inspect 查看读取结果。"
exists:
  en: Nothing was written, so as not to replace {files}. Name another folder with --to.
  zh: 为避免覆盖 {files}，未写入任何文件。请用 --to 指定其他文件夹。
cannot_write:
  en: The draft cannot be saved in {folder} ({why}). Name another folder with --to.
  zh: 无法把草稿保存到 {folder}（{why}）。请用 --to 指定其他文件夹。
saved:
  en:
    one: "{file}: 1 row"
    other: "{file}: {count:,} rows"
  zh: "{file}：{count:,} 行"
confirm:
  en: Compare the rows with the original, see that they are in the company folder's tables, then run askfin load.
  zh: 请与原文核对后，确认这些行已在公司文件夹的相应表格中，再运行 askfin load。
kind:
  en: "{clause}: make sure that `kind` in the approvals says what is being approved, such as \"expense claim\"."
  zh: "{clause}：请确认审批权限的 kind 列写明了审批事项，如“费用报销”。"
other_unit:
  en: "{clause}: {amount} was left out, because rates cannot be by the quarter, week or hour."
  zh: "{clause}：{amount} 未被起草，因为费用标准不支持按季度、周或小时计。"
needs_facts:
  en: "{clause} seems to define a figure. Metrics and checks are drafted once the company's facts are loaded."
  zh: "{clause} 似有指标定义。载入公司的 facts 表后，即可起草指标和校验。"
model_needs_company:
  en: The model was not asked, because no company is loaded whose names could be masked. Run askfin load first; documents alone are enough.
  zh: 尚未载入公司，无法对姓名脱敏，因此未调用模型。请先运行 askfin load，仅有文档即可。
model_silent:
  en: "{clause}: the model gave no rows that passed the checks, or was not asked. The clause was read by rule."
  zh: "{clause}：模型未给出通过核对的结果，或未被调用。该条款按规则读取。"
not_loaded:
  en: "{file} is not a loaded document. Name the earlier version's file in the company folder."
  zh: "{file} 不是已载入的文档。请指定公司文件夹中上一版本的文件。"
left_out:
  en: "{clause}: left out ({row}). {why}"
  zh: "{clause}：未写入（{row}）。{why}"
changed:
  en: "{clause}: {was} is no longer printed, and the row has the figure in its place ({row})."
  zh: "{clause}：原文已不再是 {was}，该行改用了同一位置的新数字（{row}）。"
tried_metric:
  en: Worked out for {worked} of {periods} past periods; {differ} would differ from the figure in use.
  zh: 过去 {periods} 期中有 {worked} 期可以计算，其中 {differ} 期与现用数值不同。
tried_check:
  en: Would have failed in {failed} of {periods} past periods.
  zh: 过去 {periods} 期中有 {failed} 期不能通过。
not_drafted:
  en: "{clause}: amounts under \"{column}\" were left out, because their item, unit or season is not plain. Add any that are rates by hand."
  zh: "{clause}：“{column}”列中项目、单位或适用期间不明的金额未被起草。如属费用标准，请手工添加。"
tier:
  en: The document does not list the places in {tier}. Give them that tier in places.csv.
  zh: 文档未列出“{tier}”包含的地点。请在 places.csv 中为这些地点填写该类别。
gsa:
  en: >-
    Keep the workbook in the company folder as {document}: the rates cite it. First and last days are paid
    at {percent}% of meals, as the Federal Travel Regulation has it. The standard rate is listed as the place
    "{standard}", since a city that the workbook does not name may lie in a county that it does.
  zh: 请把该工作簿保存为公司文件夹中的 {document}，费用标准引用的就是它。按美国联邦差旅条例，首末两日的伙食补助按 {percent}% 计。通用标准列在地点“{standard}”名下，因为未列名的城市可能位于已列名的县。
not_gsa:
  en: The per diem workbook has "{value}" for {place}, where an amount or a day belongs. Download it again from GSA.
  zh: 差旅标准工作簿中 {place} 的值“{value}”不是金额或日期。请从 GSA 重新下载。
not_ecb:
  en: the row is cut short, or "{value}" is not a date or rate as the ECB writes them. Use the file as it was downloaded.
  zh: 该行不完整，或“{value}”不是欧洲央行格式的日期或汇率。请使用下载后未经修改的文件。
needs_currency:
  en: These are the ECB's rates against the euro. Name the company's currency, as in --currency USD.
  zh: 这是欧洲央行的欧元汇率。请指定公司的本位币，如 --currency CNY。
not_quoted:
  en: The file has no rates for {currency}. Check the code given with --currency.
  zh: 文件中没有 {currency} 的汇率。请检查 --currency 的币种代码。
doubt_item:
  en: What the rate is for was guessed.
  zh: 费用项目是推测的。
doubt_unit:
  en: The clause does not state this unit.
  zh: 条款未写明该单位。
doubt_example:
  en: It may be only an example, or an account of what happened.
  zh: 这可能只是举例，或是对已发生事项的叙述。
doubt_range:
  en: The clause gives a range; this is its upper end.
  zh: 条款给出的是区间，此处取上限。
doubt_dates:
  en: It holds only between certain dates. Enter them.
  zh: 它仅在特定期间内适用，请填写日期。
doubt_condition:
  en: The clause has a condition that the row does not.
  zh: 条款中的条件未体现在该行中。
doubt_conflict:
  en: Another row gives a different figure for the same thing.
  zh: 另一行对同一事项给出了不同的数值。
doubt_ladder:
  en: It is not one of a rising list of limits.
  zh: 它不属于一组逐级递增的审批限额。
doubt_name:
  en: A name in it is neither an item of facts nor a metric.
  zh: 其中有名称既不是 facts 中的项目，也不是指标。
doubt_brackets:
  en: The words leave open where the brackets go.
  zh: 原文未表明运算顺序，请确认括号。
doubt_model:
  en: The model did not read this from the clause.
  zh: 模型未从该条款读出此行。
doubt_reworded:
  en: Its clause has been reworded.
  zh: 所依据的条款措辞已有改动。
doubt_not_printed:
  en: Its figure is not printed in the clause.
  zh: 条款中没有该数字。
doubt_no_clause:
  en: The document has no such clause.
  zh: 文档中没有该条款。
doubt_unused:
  en: No chosen rate is for this place.
  zh: 所选费用标准均不涉及该地点。
doubt_new:
  en: It is not among the rows confirmed so far.
  zh: 此前确认的行中没有这一行。
doubt_tier:
  en: The company lists this place in another tier, which would change for every document.
  zh: 公司已把该地点列入其他类别，修改后对所有文档生效。
doubt_priced:
  en: Another policy already sets rates for this item.
  zh: 另一份制度已规定了该项目的标准。
doubt_redefines:
  en: It would replace the definition in use.
  zh: 它将取代现用的定义。
too_many_rows:
  en: This document gives more than {most:,} rows. Draft them with askfin rates draft, and upload the files.
  zh: 该文档可起草的行超过 {most:,} 行。请用 askfin rates draft 起草后上传文件。
heading:
  en: Rates and rules from a document
  zh: 从文档起草标准和规则
which_document:
  en: Document
  zh: 文档
open:
  en: Draft rows
  zh: 起草
title:
  en: Rates and rules of {document}
  zh: 《{document}》的标准和规则
back:
  en: Back to the draft
  zh: 返回草稿
explained:
  en: Compare each row with the words under it, and correct what is wrong. Only ticked rows are kept. The last row of a table adds one of your own.
  zh: 请把每一行与其下的原文核对并更正。只保留已勾选的行。每张表的最后一行可用于新增。
none_found:
  en: No rates or rules were found in this document. You can add a rate here.
  zh: 未在该文档中找到标准或规则。可在此新增一条标准。
keep:
  en: Keep
  zh: 保留
was:
  en: "{figure} is no longer printed"
  zh: 原文已不再是 {figure}
confirm_rows:
  en: Put the ticked rows in the draft
  zh: 把勾选的行加入草稿
try:
  en: Try on past periods
  zh: 用往期数据试算
ask_model:
  en: Draft again with the model
  zh: 用模型重新起草
confirmed:
  en: The rows are in the draft.
  zh: 这些行已加入草稿。
not_carried:
  en: Rows that need a look before they can hold under {file}
  zh: 以下各行须经确认才能适用于 {file}
review:
  en: Review and carry forward
  zh: 核对并沿用
trial:
  en: Trial on past periods
  zh: 往期试算
state_passed:
  en: Passed
  zh: 通过
state_failed:
  en: Failed
  zh: 未通过
state_skipped:
  en: No earlier period
  zh: 无上期数据
origin_table:
  en: From a table
  zh: 来自表格
origin_sentence:
  en: From a sentence
  zh: 来自正文
origin_model:
  en: From the model
  zh: 来自模型
origin_carried:
  en: Carried forward
  zh: 沿用上一版本
origin_kept:
  en: Confirmed
  zh: 已确认
table_rates:
  en: Rates
  zh: 费用标准
table_places:
  en: Places
  zh: 地点
table_approvals:
  en: Approvals
  zh: 审批权限
table_metrics:
  en: Metrics
  zh: 指标
table_checks:
  en: Checks
  zh: 校验
column_item:
  en: Item
  zh: 项目
column_amount:
  en: Amount
  zh: 金额
column_unit:
  en: Unit
  zh: 单位
column_clause:
  en: Clause
  zh: 条款
column_place:
  en: Place
  zh: 地点
column_grade:
  en: Grade
  zh: 职级
column_currency:
  en: Currency
  zh: 币种
column_travel_day_percent:
  en: Travel day %
  zh: 在途日比例
column_to:
  en: To
  zh: 结束日期
column_after:
  en: Beyond
  zh: 超出里程
column_of:
  en: Deducted from
  zh: 扣减基数
column_derived:
  en: Worked out as
  zh: 推导说明
column_country:
  en: Country
  zh: 国家
column_aliases:
  en: Other names
  zh: 别名
column_tier:
  en: Tier
  zh: 类别
column_kind:
  en: Kind
  zh: 事项
column_above:
  en: Above
  zh: 起点金额
column_approver:
  en: Approver
  zh: 审批人
column_inclusive:
  en: Or equal
  zh: 含本数
column_metric:
  en: Metric
  zh: 指标
column_formula:
  en: Formula
  zh: 公式
column_effective:
  en: Effective
  zh: 生效日期
column_expires:
  en: Expires
  zh: 失效日期
column_decimals:
  en: Decimals
  zh: 小数位
column_check:
  en: Check
  zh: 校验
column_left:
  en: Left side
  zh: 左侧
column_relation:
  en: Relation
  zh: 关系
column_right:
  en: Right side
  zh: 右侧
column_tolerance:
  en: Tolerance
  zh: 容差
column_entity:
  en: Entity
  zh: 主体
column_period:
  en: Period
  zh: 期间
column_in_use:
  en: In use
  zh: 现用
column_proposed:
  en: Proposed
  zh: 拟用
column_result:
  en: Result
  zh: 结果
column_from:
  en: From
  zh: 开始日期
carried:
  en:
    one: 1 row was carried forward, since its figure is printed as before.
    other: "{count:,} rows were carried forward, since their figures are printed as before."
  zh: 已沿用上一版本的 {count:,} 行，其数字与原文一致。
