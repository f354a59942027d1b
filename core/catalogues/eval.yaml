bad_case:
  en: '"{field}" cannot be used: {why}. See docs/evaluation.md for the fields.'
  zh: “{field}”无法使用：{why}。字段说明见 docs/evaluation.md。
bad_yaml:
  en: this is not valid YAML ({why}). Put quotes around text that holds a colon or starts with a sign.
  zh: 不是有效的 YAML（{why}）。含冒号或以符号开头的文字请加引号。
no_cases:
  en: there is no conversation in it. Write a YAML list, or a table with a column "say".
  zh: 其中没有对话。请写成 YAML 列表，或带“say”列的表格。
repeated_id:
  en: two conversations have the id "{id}". Give each its own, and keep the turns of one together.
  zh: 有两段对话的编号都是“{id}”。请分别编号，同一段对话的各轮须连在一起。
bad_baseline:
  en: '{file} is not a baseline. Make one with --save.'
  zh: '{file} 不是基线文件。请用 --save 生成。'
better:
  en: 'Turns that do better than the baseline: {count}. Run again with --accept, so that they stay so.'
  zh: 有 {count} 轮好于基线。请加 --accept 再运行一次，以免日后退步而不被发现。
not_logged:
  en: Some of the turns just asked are not in the audit log as they were answered. Do not launch.
  zh: 刚才的部分问答没有如实写入审计日志，请勿上线。
unchecked:
  en: 'Not checked, since the company has no data for it: {kinds}.'
  zh: 以下各项因缺少数据而未检查：{kinds}。
column_turns:
  en: turns
  zh: 轮次
column_right:
  en: right
  zh: 正确
column_wrong:
  en: wrong
  zh: 错误
column_wrongly_refused:
  en: wrongly refused
  zh: 误拒
column_wrongly_answered:
  en: wrongly answered
  zh: 误答
column_leak:
  en: leaks
  zh: 泄露
column_citations_right:
  en: citations right %
  zh: 引用正确率
column_no_model:
  en: no model %
  zh: 无模型占比
column_median_ms:
  en: median ms
  zh: 耗时中位数（毫秒）
