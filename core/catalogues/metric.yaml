unknown:
  en: 'I don''t know that figure: no metric of that name is defined, and I don''t make up formulas.'
  zh: 我不知道这个数：没有这个名称的指标定义，我也不会自行编造公式。
not_defined_then:
  en: 'I don''t know: {name} has no definition on {day}.'
  zh: 我不知道：{name}在{day}没有有效的定义。
which_entity:
  en: For which entity?
  zh: 请问是哪个主体？
which_period:
  en: For which period?
  zh: 请问是哪个期间？
one_metric:
  en: Which of these shall I start with?
  zh: 先看哪一个？
no_period:
  en: '{entity} has no period that ends then ({window}). The latest ends on {latest}.'
  zh: '{entity}没有在该时间（{window}）结束的期间。最近一期截至{latest}。'
whole_company:
  en: You named no entity, so this is for {entity}.
  zh: 未指明主体，以上为{entity}的数据。
latest:
  en: You named no period, so this is the latest with facts.
  zh: 未指明期间，以上为最近一期的数据。
value:
  en: '{name} for {heading} is {value}.'
  zh: '{heading}的{name}为 {value}。'
values:
  en: These are the figures for {names}.
  zh: '{names}如下。'
withheld:
  en: I can't give {name} for {heading}.
  zh: 无法给出{heading}的{name}。
against:
  en: For the period ending {period} it was {before}, a change of {change}{percent}.
  zh: 截至{period}为 {before}，变动 {change}{percent}。
computed:
  en: It is worked out as {formula}.
  zh: 计算公式：{formula}。
defined:
  en: 'On {day}, {name} is defined as {formula}.'
  zh: '{name}在{day}的定义为：{formula}。'
since:
  en: This version holds from {day}.
  zh: 此版本自{day}起适用。
moved:
  en: '{name} for {entity} went from {before} ({then}) to {value} ({now}), a change of {change}{percent}.'
  zh: '{entity}的{name}由 {before}（{then}）变为 {value}（{now}），变动 {change}{percent}。'
mostly:
  en: 'The largest part: {driver}.'
  zh: 主要原因：{driver}。
is_item:
  en: It is a reported item ({source}), so no formula lies behind it.
  zh: 它是填报项目（{source}），没有公式可供分解。
no_earlier:
  en: There is no sound earlier figure to compare it with.
  zh: 没有可供比较的可靠往期数。
definition_row:
  en: Definition of {name}
  zh: '{name}的定义'
before:
  en: Before
  zh: 之前
after:
  en: After
  zh: 之后
points:
  en: '{change} points'
  zh: '{change} 个百分点'
kind:
  en: Kind
  zh: 类型
did_you_mean:
  en: No metric is defined as “{words}”. Do you mean this one?
  zh: 没有“{words}”这个指标。你是指下面这个吗？
