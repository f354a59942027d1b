# A file that cannot be read.
unknown_type:
  en: "This kind of file is not read. Export the process as BPMN 2.0 XML, a Mermaid flowchart or a step table ({types})."
  zh: "不支持这种文件。请把流程导出为 BPMN 2.0 XML、Mermaid 流程图或步骤表（{types}）。"
too_big:
  en: The file is larger than {limit} MB. Export one process at a time, without embedded pictures.
  zh: 文件超过 {limit} MB。请每次只导出一个流程，且不要嵌入图片。
too_many:
  en: The process has more than {steps:,} steps or {flows:,} flows. Divide it into several files.
  zh: 流程超过 {steps:,} 个步骤或 {flows:,} 条连线。请拆分为多个文件。
too_deep:
  en: The file is nested more than {limit} levels deep. Move the inner parts to files of their own.
  zh: 文件嵌套超过 {limit} 层。请把内层部分另存为单独的文件。
empty:
  en: The file is empty. Save or export it again.
  zh: 文件为空。请重新保存或导出。
bad_xml:
  en: "The XML is broken ({why}). Export the diagram again."
  zh: "XML 已损坏（{why}）。请重新导出流程图。"
doctype:
  en: The file has a DOCTYPE, which BPMN never needs and which could pull in other files. Remove it.
  zh: 文件含有 DOCTYPE。BPMN 不需要它，且它可能引入其他文件。请将其删除。
not_bpmn:
  en: This is XML (<{root}>) but not BPMN 2.0. In your modelling tool, export as BPMN 2.0 XML.
  zh: 这是 XML（<{root}>），但不是 BPMN 2.0。请在建模工具中导出为 BPMN 2.0 XML。
no_process:
  en: The BPMN file holds no process. Export a process or a collaboration with its pools opened.
  zh: BPMN 文件中没有流程。请导出流程图，或泳池已展开的协作图。
not_flowchart:
  en: No Mermaid flowchart was found. It must start with a line such as "flowchart TD".
  zh: 未找到 Mermaid 流程图。流程图须以“flowchart TD”这样的一行开头。
no_steps:
  en: No step could be read. Write one step a line, such as A[Submit claim] --> B[Approve claim], or one a row.
  zh: 未能读出任何步骤。请每行写一个步骤，例如 A[提交申请] --> B[审批]。
no_header:
  en: No step table was found. It needs a header row with "step" and at least one of "id", "owner" and "next".
  zh: 未找到步骤表。表头须有“步骤”，以及“编号”“负责人”“下一步”中的至少一列。
column_twice:
  en: The columns "{first}" and "{second}" mean the same. Remove or rename one.
  zh: “{first}”和“{second}”两列含义相同。请删除或重命名其中一列。
in_row:
  en: "Row {row}: {what}"
  zh: "第 {row} 行：{what}"

# The report.
nothing_found:
  en: {one: "{file}: the checks that ran found nothing in its 1 step.", other: "{file}: the checks that ran found nothing in its {count} steps."}
  zh: "{file}：已执行的检查在 {count} 个步骤中未发现问题。"
found:
  en: {one: "{file}: {tally} in 1 step.", other: "{file}: {tally} in {count} steps."}
  zh: "{file}：{count} 个步骤中发现 {tally}。"
count_error:
  en: {one: 1 error, other: "{count} errors"}
  zh: "{count} 个错误"
count_warning:
  en: {one: 1 warning, other: "{count} warnings"}
  zh: "{count} 个警告"
count_info:
  en: {one: 1 note, other: "{count} notes"}
  zh: "{count} 个提示"
error: {en: Error, zh: 错误}
warning: {en: Warning, zh: 警告}
info: {en: Note, zh: 提示}
finding:
  en: "{severity}: {message} {remedy}"
  zh: "{severity}：{message}{remedy}"
suggested:
  en: "A model suggests, about {all}: {text}"
  zh: "模型对{all}的意见：{text}"
left_out:
  en: {one: 1 more finding is not shown here. The console lists them all., other: "{count} more findings are not shown here. The console lists them all."}
  zh: 另有 {count} 项未在此列出，可在控制台查看全部。
comma: {en: ", ", zh: 、}
and: {en: " and ", zh: 且}
and_more: {en: "{listed} and {count} more", zh: "{listed}及另外 {count} 项"}
amounts: {en: "amounts {range}", zh: "{range}的金额"}
any_amount: {en: any amount, zh: 任何金额}
exactly: {en: "an amount of exactly {amount}", zh: "恰为 {amount} 的金额"}
over: {en: "over {amount}", zh: "超过 {amount} "}
from: {en: "from {amount}", zh: "不低于 {amount} "}
under: {en: "under {amount}", zh: "低于 {amount} "}
up_to: {en: "up to {amount}", zh: "不超过 {amount} "}
drawing:
  en: {one: "Diagram of {title}, with 1 finding marked", other: "Diagram of {title}, with {count} findings marked"}
  zh: "{title}的流程图，标出了 {count} 项发现"
untitled: {en: the process, zh: 本流程}

# Which checks ran.
understood:
  en: "Read as approvals: {approvals}. Read as payments: {payments}."
  zh: "识别为审批的步骤：{approvals}。识别为付款的步骤：{payments}。"
no_step: {en: none, zh: 无}
ran: {en: "Checked: {checks}.", zh: "已检查：{checks}。"}
check_coverage: {en: source coverage, zh: 读取完整性}
check_structure: {en: structure, zh: 结构}
check_gateways: {en: gateways, zh: 分支与汇合}
check_responsibilities: {en: responsibilities, zh: 职责}
check_risks: {en: risk controls, zh: 风险控制}
check_policy: {en: conflict with policy, zh: 制度冲突}
check_consistency: {en: consistency, zh: 一致性}
no_company:
  en: "Not checked: conflict with policy, because no company is loaded."
  zh: 未检查制度冲突：尚未导入公司数据。
no_kind:
  en: "Documents referred to were checked, but not approval limits: no limits were found for what the title or the steps name."
  zh: 已检查引用的文件，但未比对审批权限：未找到与标题或步骤所述事项对应的审批权限。
several_kinds:
  en: "Documents referred to were checked, but not approval limits: several kinds of approval fit. Name one in the title."
  zh: 已检查引用的文件，但未比对审批权限：有多类审批事项符合。请在标题中写明一类。
other_currency:
  en: "Documents referred to were checked, but not approval limits: the thresholds are not in the company's currency."
  zh: 已检查引用的文件，但未比对审批权限：流程中的限额不是公司本位币。
gaps_not_checked:
  en: "Risk controls were checked, but one threshold or more could not be read, and so not for gaps and overlaps there. Write it alone, as in \"amount > 5,000\"."
  zh: 已检查风险控制，但有限额无法识别，未检查该处的区间缺口与重叠。请单独写明，例如“金额 > 5000”。
unread_threshold:
  en: "Documents referred to were checked, but not approval limits: a threshold could not be read. Write it alone, as in \"amount > 5,000\"."
  zh: 已检查引用的文件，但未比对审批权限：有限额无法识别。请单独写明，例如“金额 > 5000”。
no_heading:
  en: "Not checked: consistency, because the process has no title or purpose."
  zh: 未检查一致性：流程没有标题或目的。
no_model:
  en: All findings come from rules; no model was asked.
  zh: 所有发现均来自规则，未使用模型。
model_looked:
  en: A model also looked at responsibilities, risk controls, policy and consistency.
  zh: 模型也检查了职责、风险控制、制度冲突和一致性。
model_failed:
  en: All findings come from rules; the model gave no usable reply.
  zh: 所有发现均来自规则，模型未给出可用的答复。
too_long_for_model:
  en: All findings come from rules; the process is too long to show to a model.
  zh: 所有发现均来自规则，流程过长，未交给模型。
whole:
  en: the whole process
  zh: 整个流程
unnamed_lane:
  en: unnamed lane
  zh: 未命名泳道
unnamed_gateway:
  en: unnamed gateway
  zh: 未命名网关
unnamed_step:
  en: unnamed step
  zh: 未命名步骤
unnamed_start:
  en: unnamed start
  zh: 未命名起点
unnamed_end:
  en: unnamed end
  zh: 未命名终点
unnamed_event:
  en: unnamed event
  zh: 未命名事件
unnamed_after:
  en: '{what} after {name}'
  zh: '{name}之后的{what}'
unnamed_before:
  en: '{what} before {name}'
  zh: '{name}之前的{what}'
