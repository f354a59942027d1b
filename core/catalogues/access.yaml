unknown_data:
  en: '"{data}" is not a kind of data. Use one of: {choices}.'
  zh: “{data}”不是可设置的数据类别。可用：{choices}。
not_by_role:
  en: 'under "{data}", list each role with what it may see, for example "everyone: [{example}]".'
  zh: "请在“{data}”下按角色列出可见范围，例如“everyone: [{example}]”。"
unknown_scope:
  en: '"{scope}" is not a scope of {data}. Use any of: {choices}; or [] for nothing.'
  zh: “{scope}”不是 {data} 的可见范围。可用：{choices}；不可见请写 []。
