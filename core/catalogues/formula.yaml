too_long:
  en: The formula is longer than {limit} characters. Split it into several metrics.
  zh: 公式超过 {limit} 个字符。请拆成几个指标。
too_deep:
  en: The formula has brackets more than {limit} deep. Split it into several metrics.
  zh: 公式的括号超过 {limit} 层。请拆成几个指标。
too_many:
  en: There are more than {limit} metrics and checks. Remove those no longer in use.
  zh: 指标和校验超过 {limit} 条。请删去不再使用的。
unexpected:
  en: The formula cannot be read at “{token}”. Use + - * / and brackets, and put a name that holds one of those
    in double quotes.
  zh: 公式在“{token}”处无法读取。请只用 + - * / 和括号；名称中含有这些符号的，请加英文双引号。
cut_short:
  en: The formula stops short. Close every bracket, and end on a name or a number.
  zh: 公式不完整。请补齐括号，并以名称或数字结尾。
no_function:
  en: “{name}(…)” is not a function. There are or_zero, previous, year_before and actuals. Put a name that holds
    brackets in double quotes.
  zh: 没有“{name}(…)”这个函数。可用的有 or_zero、previous、year_before 和 actuals。名称中含括号的，请加英文双引号。
shifted_twice:
  en: previous and year_before cannot stand inside each other. Make the inner part a metric.
  zh: previous 和 year_before 不能嵌套。请把内层定义为一个指标。
no_span:
  en: actuals(…) begins with one of {spans}, as in actuals(quarter, Travel).
  zh: actuals(…) 须以 {spans} 之一开头，例如 actuals(quarter, 材料费)。
unknown:
  en: “{name}” is neither an item of facts nor a metric. Correct it, or add the item to facts. Put a name that holds
    + - * / or brackets in double quotes.
  zh: “{name}”既不是 facts 中的项目，也不是指标。请更正，或在 facts 中补上该项目。名称中含 + - * / 或括号的，请加英文双引号。
misspelt:
  en: “{name}” is neither an item of facts nor a metric. Did you mean “{meant}”?
  zh: “{name}”既不是 facts 中的项目，也不是指标。是否应为“{meant}”？
number_or_item:
  en: '{name} could be a number or the item of that name. Write "{name}" for the item, or {name}.0 for the number.'
  zh: '{name} 既可能是数字，也可能是同名项目。指项目请写 "{name}"，指数字请写 {name}.0。'
item_or_metric:
  en: “{name}” is both an item and another metric. Rename the metric.
  zh: “{name}”既是项目，又是另一个指标。请给指标改名。
no_actuals:
  en: The formula adds up actuals, but the folder has no such table. Add it, or change the formula.
  zh: 公式要汇总 actuals，但文件夹中没有这张表。请补上，或修改公式。
no_category:
  en: Neither actuals nor budgets has the category “{name}”. Correct its spelling.
  zh: actuals 和 budgets 中都没有“{name}”这个类别。请核对写法。
cycle:
  en: 'These metrics are defined by each other: {path}. Define one of them from items.'
  zh: 这些指标互相引用：{path}。请改用项目来定义其中一个。
two_versions:
  en: This version of “{name}” and that of row {other} would hold on the same day. Change an effective or expires
    date.
  zh: “{name}”的这个版本与第 {other} 行的版本在同一天都有效。请修改 effective 或 expires。
ends_first:
  en: It expires before it is effective. Correct one of the dates.
  zh: 失效日期早于生效日期。请更正其中一个。
decimals:
  en: decimals must be a whole number from 0 to {limit}.
  zh: decimals 须为 0 到 {limit} 的整数。
tolerance:
  en: The tolerance cannot be negative.
  zh: 容差不能为负数。
right_side:
  en: 'Give a formula in right, unless the relation is filled: then leave it empty.'
  zh: right 须填写公式；relation 为 filled 时则须留空。
no_facts:
  en: Metrics and checks need the table facts, and no fact could be read. Add that table, or mend it.
  zh: 指标和校验需要 facts 表，但没有读到任何数据。请补上或修正该表。
