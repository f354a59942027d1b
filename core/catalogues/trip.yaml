amount:
  en: '{item} {amounts}'
  zh: '{item} {amounts}'
converted:
  en: That is {amount}.
  zh: 折合 {amount}。
item_converted:
  en: '{item}: {amount} is {converted}.'
  zh: '{item}：{amount}折合 {converted}。'
besides_lodging:
  en: Allowances besides lodging come to {amounts}.
  zh: 住宿以外的补助合计 {amounts}。
at_place:
  en: '{place}: {amounts}.'
  zh: '{place}：{amounts}。'
understood:
  en: 'Worked out for: {parts}.'
  zh: 计算条件：{parts}。
for_grade:
  en: grade {grade}
  zh: '{grade}'
at_todays_rates:
  en: at today's rates
  zh: 按现行标准
at_rates_of:
  en: at the rates of {window}
  zh: 按{window}的标准
starting:
  en: starting {day}
  zh: '{day}出发'
at_home:
  en: This is for travel within the country. Name the place if you are going abroad.
  zh: 以上是境内标准；如去境外，请告诉我地点。
no_separate:
  en: I have no separate rate for {item} here.
  zh: 没有单列的{item}标准。
no_night:
  en: A trip with no night has no lodging to claim. Tell me the number of nights if you stay over.
  zh: 当天往返没有住宿费可报。如需过夜，请告诉我住几晚。
no_deduction:
  en: I can't tell what to deduct for a provided {item} on this trip.
  zh: 无法确定这次行程中已供{item}应扣除多少。
how_many_meals:
  en: How many times is {item} provided? For example, "2 lunches provided".
  zh: 提供了几顿{item}？例如“提供2顿午餐”。
where:
  en: Which city are you going to?
  zh: 你要去哪里（哪个城市）？
unknown_place:
  en: I don't know a place called "{words}", so I can't tell which rate applies.
  zh: 我不认识“{words}”这个地点，无法确定适用的标准。
how_long:
  en: How many nights is the trip, or what are its dates?
  zh: 这次出差住几晚、共几天？也可以告诉我起止日期。
which_grade:
  en: I can price a trip for one grade at a time. Which?
  zh: 我一次只能按一个职级计算，按哪个？
one_trip:
  en: I can price one trip at a time. Where is it to, and how many nights in each place?
  zh: 我一次只能计算一趟行程。请告诉我去哪里、每个地方住几晚。
nights_in_each:
  en: How many nights in each of {places}?
  zh: '{places}各住几晚？'
length_differs:
  en: '{window} is not "{length}". Which dates, or how many nights, should I use?'
  zh: '{window}与“{length}”对不上。应按哪几天或住几晚计算？'
days_or_nights:
  en: The days and the nights don't match. How many nights are you away?
  zh: 天数和晚数对不上，一共住几晚？
which_town:
  en: The rate depends on where in or near {place}. Which city or town?
  zh: '{place}各地的标准不同，具体去哪里（哪个城市）？'
unlisted:
  en: '{place} is not a listed place, so the rate for any other place applies.'
  zh: '{place}不在所列地点中，按其他地区的标准计算。'
whose_grade:
  en: The rate depends on the traveller's grade. Which is it?
  zh: 标准与出差人的职级有关，对方是什么职级？
whose_region:
  en: That rate depends on where the traveller is based, so I can work it out only for you. They can ask me themselves.
  zh: 该标准与出差人所属地区有关，我只能按你本人的情况计算。可以请对方直接问我。
total:
  en: '{amounts} in all: {parts}.'
  zh: 合计 {amounts}：{parts}。
each:
  en: That is for {many}, at {amounts} each.
  zh: 按 {many}计，每份 {amounts}。
where_and_how_long:
  en: Which city are you going to, and for how many nights?
  zh: 你要去哪里（哪个城市），住几晚？
from_when:
  en: On which day does the trip start?
  zh: 这次出差哪天出发？
no_such_length:
  en: A trip can't have fewer than zero nights, so I have changed nothing. How many nights is it?
  zh: 住宿晚数不能小于零，原来的条件没有改动。一共住几晚？
not_added:
  en: This does not include the {amounts} that you mention.
  zh: 以上不含你提到的 {amounts}。
long_stay:
  en: The usual rates may not hold for a stay this long, so I have not worked it out. See {title}, {source}.
  zh: 停留时间较长，通常的标准可能不适用，所以没有计算。见《{title}》{source}。
unknown_item:
  en: I can't tell which part of the trip "{words}" is. Should I leave out lodging, meals or incidentals?
  zh: 我无法确定“{words}”是哪一项。要扣除住宿费、伙食费还是公杂费？
