unknown_format:
  en: this kind of file cannot be read. Save it as one of {formats}.
  zh: 无法读取这种文件。请另存为以下格式之一：{formats}。
cannot_open:
  en: it cannot be opened ({why}). Check its name and permissions.
  zh: 无法打开（{why}）。请检查文件名和访问权限。
empty:
  en: it holds no text. Replace it with the full document, or remove it.
  zh: 文件中没有文字。请换成完整的文档，或将其删除。
too_large:
  en: it is larger than {limit} MB. Split it, or save it without its pictures.
  zh: 文件超过 {limit} MB。请拆分，或去掉图片后再保存。
too_many_cells:
  en: a table in it has more than {limit:,} cells. Split it, or load it as a data table instead of a document.
  zh: 其中的表格超过 {limit:,} 个单元格。请拆分，或作为数据表而非文档载入。
too_many_pages:
  en: it has more than {limit:,} pages. Split it.
  zh: 文件超过 {limit:,} 页。请拆分。
too_deep:
  en: its elements are nested too deeply to read. Print it to PDF, or save it as a simpler page.
  zh: 元素嵌套过深，无法读取。请打印为 PDF，或另存为更简单的网页。
expands_too_far:
  en: it grows by more than {limit} MB when unpacked. Split it.
  zh: 解压后增大超过 {limit} MB。请拆分。
corrupt:
  en: it is damaged, or is not a {format} file. Open it and save it again as {format}.
  zh: 文件已损坏，或不是 {format} 文件。请打开后重新保存为 {format}。
locked:
  en: it is password-protected, or in an older format. Save a copy as {format} without a password.
  zh: 文件有密码保护，或是旧版格式。请另存一份不带密码的 {format} 文件。
password:
  en: it is password-protected. Save a copy without a password.
  zh: 文件有密码保护。请另存一份不带密码的副本。
scan:
  en: page {page} is a scan, with no text to read. Use the original file, or install OCR by running pip install '.[ocr]' in the clone of askfin.
  zh: 第 {page} 页是扫描件，没有可读取的文字。请使用原始文件，或在 askfin 的源码目录中运行 pip install '.[ocr]' 安装文字识别。
read_by_ocr:
  en: pages read by OCR ({pages}) may have wrong figures. Compare them with the original.
  zh: 第 {pages} 页由文字识别读取，数字可能有误。请与原件核对。
unread_pictures:
  en: the pictures on these pages were not read ({pages}). If one holds a rule or a table, add it as text.
  zh: 第 {pages} 页的图片未被读取。如其中含有规定或表格，请补充为文字。
unread_word_pictures:
  en: its pictures were not read. If one holds a rule or a table, add it as text.
  zh: 其中的图片未被读取。如其中含有规定或表格，请补充为文字。
tracked_changes:
  en: it has tracked changes, and was read as if all were accepted. Accept or reject them in Word.
  zh: 文档含有修订，已按全部接受后的内容读取。请在 Word 中接受或拒绝修订。
blank_cells:
  en:
    one: the column "{column}" is blank for {rows}. A blank is never read as 0; fill it in if it has a value.
    other: the column "{column}" is blank in {count} rows, such as {rows}. A blank is never read as 0; fill in those that have a value.
  zh: “{column}”列有 {count} 行为空（{rows}）。空白不会当作 0；如有数值请补填。
repeated_labels:
  en: more than one clause is labelled {labels}. A table that cites such a label gets the first.
  zh: 有多个条款使用编号 {labels}。数据表引用该编号时，取第一个。
no_clause:
  en: The document has no clause {label}. Run askfin inspect on it, without --clause, to see its labels.
  zh: 文档中没有条款 {label}。请运行 askfin inspect（不带 --clause）查看其中的编号。
counts:
  en: "Clauses: {clauses}. Tables: {tables}. To check: {doubts}."
  zh: 条款 {clauses} 个，表格 {tables} 个，待核对 {doubts} 处。
page:
  en: (p. {page})
  zh: （第 {page} 页）
pdf_expands_too_far:
  en: its pages hold too much when unpacked. Split it, or print it to a new PDF.
  zh: 解压后的页面内容过大。请拆分，或重新打印为 PDF。
struck_words:
  en: it has words that are struck through. They were left out; if one still holds, remove its line.
  zh: 文档中带删除线的文字未被读取。如其中有仍然有效的内容，请去掉删除线。
hidden_words:
  en: it has words that cannot be seen (hidden, white, tiny or covered). They were left out.
  zh: 文档中看不见的文字（隐藏、白色、过小或被遮盖）未被读取。
hidden_sheets:
  en: its hidden sheets were left out ({sheets}). Unhide any that people should be told from.
  zh: 隐藏的工作表（{sheets}）未被读取。如需据此作答，请取消隐藏。
hidden_rows:
  en: rows that are hidden, filtered or collapsed in "{sheet}" were left out ({names}). Show any that still hold.
  zh: 工作表“{sheet}”中隐藏、被筛选或折叠的行（{names}）未被读取。如仍然有效，请取消隐藏。
hidden_columns:
  en: columns that are hidden or collapsed in "{sheet}" were left out ({names}). Show any that still hold.
  zh: 工作表“{sheet}”中隐藏或折叠的列（{names}）未被读取。如仍然有效，请取消隐藏。
unreadable_signs:
  en: a sign cannot be read, because its font does not say what it is, as in "{line}". Replace it with words.
  zh: 有符号因字体缺少编码信息而无法读取，例如“{line}”。请改用文字。
figures_run_together:
  en: one cell of a table holds several figures ("{cell}"), and it is unclear which goes with what. Give each a row.
  zh: 表格的一个单元格中有多个数字（“{cell}”），无法确定各自的对应关系。请每个数字单列一行。
struck_on_pages:
  en: words that a line runs through on these pages ({pages}) were left out. If one still holds, remove the line.
  zh: 第 {pages} 页被线划去的文字未被读取。如其中有仍然有效的内容，请去掉该线。
hidden_on_pages:
  en: words that cannot be seen on these pages ({pages}) were left out. They are white, tiny, covered or hidden.
  zh: 第 {pages} 页看不见的文字（白色、过小、被遮盖或隐藏）未被读取。
unread_remarks:
  en: the notes, stamps and drawings added to these pages ({pages}) were not read. If one changes a rule, put it in the text.
  zh: 第 {pages} 页后加的批注、图章和标记未被读取。如其中修改了规定，请写入正文。
turned_words:
  en: words set upright or at a slant on these pages ({pages}) may be missing or out of place. Compare them with the original.
  zh: 第 {pages} 页竖排或倾斜的文字可能遗漏或错位。请与原件核对。
unclear_columns:
  en: words set side by side on these pages ({pages}) do not line up as a table, and were read as running text. Compare them with the original.
  zh: 第 {pages} 页并排的文字无法对齐成表格，已按连续文字读取。请与原件核对。
