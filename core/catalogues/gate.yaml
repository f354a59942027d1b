unregistered:
  en: That is not something I can do.
  zh: 这不在我能办理的范围内。
no_access:
  en: You don't have access to that information.
  zh: 你没有查看这类信息的权限。
switched_off:
  en: Finance has switched this feature off for now.
  zh: 财务已暂时关闭此功能。
too_often:
  en: That is more requests than I take in one minute. Please try again shortly.
  zh: 一分钟内的请求过多，请稍后再试。
invalid:
  en: One value ({name}) is outside what I can work with. Could you check it and ask again?
  zh: 有一个数值（{name}）超出了可处理的范围，请核对后再问一次。
not_from_here:
  en: That cannot be done from here. Do it yourself in Slack or in the console.
  zh: 此操作不能在这里完成。请本人在 Slack 或控制台中办理。
