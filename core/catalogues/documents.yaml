title:
  en: Policies
  zh: 制度文件
none:
  en: There is no document that you may see.
  zh: 没有你可查看的文件。
not_in_force:
  en: This version is not in force today.
  zh: 此版本目前无效。
clause_gone:
  en: The cited clause is no longer in this document.
  zh: 所引条款已不在此文件中。
