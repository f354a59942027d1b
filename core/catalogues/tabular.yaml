damaged:
  en: This workbook is damaged or has a password. Open it in Excel and save a copy without one.
  zh: 该工作簿已损坏或设有密码。请在 Excel 中打开，另存一份不带密码的副本。
not_text:
  en: This is not text that askfin can read. Save it as UTF-8 (in Excel, "CSV UTF-8").
  zh: 无法按文本读取。请另存为 UTF-8（在 Excel 中选“CSV UTF-8”）。
unreadable:
  en: The file cannot be read ({why}). Check that it is there and that you may open it.
  zh: 无法读取该文件（{why}）。请确认文件存在且有读取权限。
too_big:
  en: The file holds more than {limit:,} MB. Leave out old years or unused sheets.
  zh: 文件内容超过 {limit:,} MB。请删去较早年份或不用的工作表。
too_many_cells:
  en: A sheet spreads over more than {limit:,} cells. Delete stray cells far from the table, or save it as CSV.
  zh: 工作表的范围超过 {limit:,} 个单元格。请删除远离表格的零散单元格，或另存为 CSV。
quotes:
  en: A quotation mark is not closed, or text follows it. Put the whole cell in quotes and double those inside it.
  zh: 引号未闭合，或引号后还有文字。请把整个单元格放在引号内，其中的引号写两遍。
