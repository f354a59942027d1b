nothing:
  en: "{file} has no table of rates, city tiers or approval limits that can be drafted. Run askfin inspect on it to see how it is read."
  zh: "{file} 中没有可起草的费用标准、城市分类或审批权限表。请运行 askfin inspect 查看读取结果。"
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
  en: Compare the rows with the original, add them to the company folder's tables, then run askfin load.
  zh: 请与原文核对后，把这些行加入公司文件夹中的相应表格，再运行 askfin load。
kind:
  en: "{clause}: fill in `kind` in approvals.csv with what is being approved, such as \"expense claim\"."
  zh: "{clause}：请在 approvals.csv 的 kind 列填写审批事项，如“费用报销”。"
includes:
  en: the band includes {amount} itself
  zh: 该档包含 {amount} 本数
in_prose:
  en: "{clause}: a sentence seems to set a rate. Only tables are drafted, so add it by hand."
  zh: "{clause}：正文中似有费用标准。只有表格会被起草，请手工添加。"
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
