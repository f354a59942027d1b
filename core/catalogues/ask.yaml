which_amount:
  en: '"{words}" can be read in more than one way. Which do you mean?'
  zh: “{words}”有不止一种理解，你指的是哪一个？
one_amount:
  en: You mention several amounts. Which one should I use?
  zh: 你提到了几个金额，应该用哪一个？
which_date:
  en: '"{words}" could be more than one date. Which do you mean?'
  zh: “{words}”可能指不同的日期，你指的是哪一个？
no_such_date:
  en: There is no such date as "{words}". Which date do you mean?
  zh: 没有“{words}”这个日期，你指的是哪一天？
one_period:
  en: I can take one period at a time. Which first?
  zh: 我一次只能查一个期间，先看哪一个？
which_one:
  en: Which do you mean by "{words}"?
  zh: “{words}”指的是哪一个？
read_as:
  en: I read "{words}" as {name}.
  zh: 我把“{words}”理解为{name}。
without:
  en: without {name}
  zh: 不含{name}
open_period:
  en: I can't work with any time before or after "{words}". Which date, month or quarter do you mean?
  zh: 我无法按“{words}”之前或之后这样的范围计算。请给出具体的日期、月份或季度。
only_a_sum:
  en: This only works the figure out. Nothing has been filed or paid.
  zh: 以上只是计算结果，没有提交报销，也没有付款。
no_changes:
  en: I can't change or pay anything, and nothing has been done. If you only want to see it, say "show that again".
  zh: 我不能改动数据或付款，目前未作任何处理。如果只是想查看，请回复“再显示一遍”。
