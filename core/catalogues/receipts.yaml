# Files that are not read
none_read:
  en: I could read no receipt in what you sent, and have kept none of it.
  zh: 你发来的文件中没有可识别的票据，我也没有保存它们。
unknown_type:
  en: I do not open this kind of file. Send a receipt as PDF, JPEG, PNG or WebP, or an electronic invoice as OFD or XML.
  zh: 我不打开这类文件。票据请用 PDF、JPEG、PNG 或 WebP，电子发票也可用 OFD 或 XML。
heic:
  en: I do not read HEIC photos. Send a screenshot of it, or save it as JPEG.
  zh: 我不能识别 HEIC 照片。请发截图，或另存为 JPEG。
no_ocr:
  en: It is a picture, and OCR is not installed on this server. Send the original PDF, or type the amount and the date. An admin can add the ocr extra.
  zh: 这是图片，而服务器未安装文字识别。请发送原始 PDF，或直接告诉我金额和日期。管理员可安装 askfin 的 ocr 组件。
empty:
  en: It is empty. Send it again.
  zh: 文件是空的，请重新发送。
damaged:
  en: It is damaged, or has a password. Download it or take the photo again.
  zh: 文件已损坏或有密码。请重新下载或重新拍照。
too_large:
  en: It is larger than {limit} MB. Send a smaller copy.
  zh: 文件超过 {limit} MB，请发送较小的版本。
too_many_pixels:
  en: It has more than {limit} megapixels. Send a smaller copy.
  zh: 图片超过 {limit} 百万像素，请发送较小的版本。
too_many_scans:
  en: It has more than {limit} scanned pages. Send each receipt as a file of its own.
  zh: 扫描页超过 {limit} 页。请每张票据单独发一个文件。
too_much_text:
  en: It holds far more text than a receipt does. Send the receipt alone.
  zh: 文字远多于一张票据。请只发送票据。
too_many:
  en: I take {limit} files at a time. File the others first, then send it again.
  zh: 我一次最多处理 {limit} 个文件。请先提交其他的，再重新发送。
several_in_one:
  en: It holds several invoices. Send each as a file of its own.
  zh: 文件中有多张发票。请每张单独发一个文件。
unpack:
  en: It is an archive of other files. Unpack it, and send them as they are.
  zh: 这是装有其他文件的压缩包。请解压后发送。
no_receipt:
  en: I can find no amount on it. If it is a receipt, take the photo again, flat and close, or type the amount and the date.
  zh: 没有找到金额。如果是票据，请放平、靠近重新拍照，或直接告诉我金额和日期。
forgotten:
  en: That receipt is no longer kept. Send it again.
  zh: 该票据已不再保存，请重新发送。
not_kept:
  en: There is no such receipt among those you may see. It may have been erased.
  zh: 在你可查看的票据中没有这一张，它可能已被删除。

# The conclusion
"yes":
  en: Yes.
  zh: 可以。
"no":
  en: No.
  zh: 不可以。
depends:
  en: It depends.
  zh: 要看情况。
claim_all:
  en: You can claim all of {total}.
  zh: '{total}可以全额报销。'
claim_within_limits:
  en: The whole {total} is within the limits.
  zh: '{total}未超过限额。'
unweighed:
  en: I have checked the figures as your own business expense, and have not weighed the rest of what you said.
  zh: 我只按你本人的公务支出核对了金额和日期，未考虑你说的其他情况。
give_reason:
  en: If your approver should know it, give it as the reason ("the reason is …").
  zh: 如需告知审批人，请写入事由（“事由是…”）。
reason_taken:
  en: 'The claim will give as its reason: {value}'
  zh: 报销事由将写为：{value}
project_taken:
  en: The claim will be charged to {value}.
  zh: 这笔报销将计入{value}。
claim_nothing_against:
  en: My checks found nothing against claiming {total}, but they do not say whether the policy pays for this kind of expense. Your approver decides that.
  zh: 我的核对未发现{total}有问题，但无法判断制度是否允许报销这类费用，这由审批人决定。
claim_in_doubt:
  en: You can file {total}, but your approver will be told of the points below.
  zh: '{total}可以提交，但以下问题会告知审批人。'
claim_part:
  en: Of {total}, my checks leave {claimable} to claim.
  zh: 共 {total}，核对后可报 {claimable}。
claim_part_in_doubt:
  en: Of {total}, my checks leave at most {claimable} to claim, and your approver will be told of the points below.
  zh: 共 {total}，核对后最多可报 {claimable}，以下问题会告知审批人。
claim_nothing:
  en: There is nothing to claim here.
  zh: 没有可报销的金额。

# What was read
about:
  en: 'Receipt {position}: {what}'
  zh: 第{position}张：{what}
copy:
  en: it is the same invoice as receipt {position}, and is counted once.
  zh: 与第{position}张是同一张发票，只计一次。
number:
  en: The invoice number ends in {ending}.
  zh: 发票号码尾号 {ending}。
buyer:
  en: The buyer is {buyer}.
  zh: 购买方：{buyer}。
buyer_numbered:
  en: The buyer is {buyer}, whose tax number ends in {ending}.
  zh: 购买方：{buyer}，税号尾号 {ending}。
unsure:
  en: not sure
  zh: 待确认
column_position:
  en: Receipt
  zh: 序号
column_merchant:
  en: Merchant
  zh: 商家
column_day:
  en: Date
  zh: 日期
column_total:
  en: Total
  zh: 合计
column_tax:
  en: Tax
  zh: 税额
column_claimable:
  en: To claim
  zh: 可报
column_line:
  en: Line
  zh: 明细
column_amount:
  en: Amount
  zh: 金额
rest:
  en: Tax, tip, discount and rounding
  zh: 税费、小费、折扣及抹零
currency_assumed:
  en: Where no currency is printed, I have taken it as {currency}.
  zh: 票面未注明币种的，按 {currency} 计。
sourced:
  en: '{finding} ({title}, {clause}).'
  zh: '{finding}（《{title}》{clause}）。'

# Findings, which the approver may read too
found_refund:
  en: it is a refund or a credit note, and no expense.
  zh: 这是退款或红字发票，不是费用。
found_future:
  en: its date, {day}, has not come yet.
  zh: 日期 {day} 还未到。
found_marked_unpaid:
  en: it reads as a quote, a booking or a payment that failed, and may not show that anything was paid.
  zh: 这像是报价单、预订单或未成功的付款，不一定能证明已付款。
found_marked_void:
  en: it is marked as void or cancelled.
  zh: 票面标有作废或已取消。
found_amount_changed:
  en: the total was corrected by hand; I read {read}.
  zh: 合计经手工更正，我识别的是 {read}。
found_amount_typed:
  en: the total or its currency was given by hand, since I could not read it for certain.
  zh: 合计或币种无法确切识别，由手工填写。
found_day_changed:
  en: the date was corrected by hand; I read {read}.
  zh: 日期经手工更正，我识别的是 {read}。
found_day_typed:
  en: the date was given by hand, since I could not read it for certain.
  zh: 日期无法确切识别，由手工填写。
found_tax_typed:
  en: the tax, {tax}, was given by hand.
  zh: 税额（{tax}）由手工填写。
found_merchant_changed:
  en: the merchant was corrected by hand; I read {read}.
  zh: 商家经手工更正，我识别的是{read}。
found_count_typed:
  en: the number of nights or people, {count}, was given by hand.
  zh: 晚数或人数（{count}）由手工填写。
found_place_typed:
  en: the town, {place}, was given by hand.
  zh: 城市（{place}）由手工填写。
found_item_changed:
  en: it reads as a bill for {item}, and was said to be for something else.
  zh: 票面为{item}，已手工改为其他费用。
found_lines_differ:
  en: the lines that I could read come to {sum}, and not to the total.
  zh: 识别出的明细共 {sum}，与合计不符。
found_totals_differ:
  en: it also states its total as {others}.
  zh: 票面合计前后不一致，另一处是 {others}。
found_copy_differs:
  en: receipt {position} has the same invoice number, but a total of {total}.
  zh: 第{position}张的发票号码相同，合计却是 {total}。
found_wrong_buyer:
  en: it is made out to {buyer}, and not to {company}. The seller can issue it again.
  zh: 抬头是{buyer}，不是{company}，可请销售方重开。
found_wrong_tax_number:
  en: the buyer's tax number is not the company's. The seller can issue it again.
  zh: 购买方税号与公司的不符，可请销售方重开。
found_no_tax_number:
  en: I can find no tax number for the buyer. The seller can issue it again.
  zh: 未见购买方税号，可请销售方重开。
found_no_buyer:
  en: I can read no buyer on it, so I could not check that it is made out to the company.
  zh: 未识别出购买方，无法核对抬头。
found_unsure_buyer:
  en: the buyer that I read is close to the company, but not the same. Check it on the invoice.
  zh: 识别出的购买方与公司相近但不完全一致，请核对发票。
found_claimed:
  en: it is already on your claim {id}.
  zh: 这张票据已在你的报销 {id} 中。
found_proposed:
  en: 'it is already on {id}, which still waits for your own go-ahead. Approve that, or say "cancel {id}" to start again.'
  zh: 这张票据已在 {id} 中，该申请还在等你本人确认。请确认，或说“撤回 {id}”后重新提交。
found_same_expense:
  en: it may be a duplicate, since {id} holds a receipt with the same date and total.
  zh: 疑似重复：{id} 中有日期和金额相同的票据。
found_in_the_books:
  en: 'it may be a duplicate: {match}'
  zh: 疑似重复：{match}
found_claimed_by_another:
  en: it is on someone else's claim, {id}.
  zh: 这张票据已在他人的报销 {id} 中。
found_twice:
  en: it has the same date and total as receipt {position}, and may be for the same expense.
  zh: 日期和金额与第{position}张相同，可能是同一笔费用。
found_in_time:
  en: it is within the {period} allowed for a claim.
  zh: 未超过{period}的报销时限。
found_late:
  en: it is {count} days old, past the {period} allowed for a claim.
  zh: 距今已 {count} 天，超过{period}的报销时限。
found_too_late:
  en: it is {count} days old, and the policy pays nothing after {period}.
  zh: 距今已 {count} 天，按规定超过{period}不予报销。
found_see_deadline:
  en:
    one: it is {count} day old, and I cannot tell whether that meets the deadline.
    other: it is {count} days old, and I cannot tell whether that meets the deadline.
  zh: 距今 {count} 天，我无法判断是否符合报销时限。
found_within:
  en: it is within the {item} limit of {limit}{basis}.
  zh: 未超过{item}限额 {limit}{basis}。
found_over:
  en: it is {excess} over the {item} limit of {limit}{basis}.
  zh: 超出{item}限额 {limit}{basis}，超额 {excess}。
found_over_taxed:
  en: it is {excess} over the {item} limit of {limit}{basis}, counting {tax} of tax, which some policies pay on top.
  zh: 超出{item}限额 {limit}{basis}，超额 {excess}，其中已计入税额 {tax}。
found_over_with_tax:
  en: it is over the {item} limit of {limit}{basis} only if its {tax} of tax counts.
  zh: 不含税未超过{item}限额 {limit}{basis}，计入税额 {tax} 则超出。
found_within_before_tax:
  en: before its {tax} of tax, it is within the {item} limit of {limit}{basis}.
  zh: 扣除税额 {tax} 后，未超过{item}限额 {limit}{basis}。
found_over_before_tax:
  en: before its {tax} of tax, it is {excess} over the {item} limit of {limit}{basis}.
  zh: 扣除税额 {tax} 后，超出{item}限额 {limit}{basis}，超额 {excess}。
found_over_tax_unread:
  en: the whole bill is {excess} over the {item} limit of {limit}{basis}, but that limit is before tax, and I could not tell the room from the tax and other charges.
  zh: 账单全额超出{item}限额 {limit}{basis}，超额 {excess}；但该限额不含税，而我无法区分房费、税额与其他消费。
found_lines_left_out:
  en: '{amount} of it was left out by hand: {lines}.'
  zh: 已手工去掉其中 {amount}：{lines}。
found_lines_named:
  en: a rule on what is not paid seems to name {lines}. I have matched only the words, and have left nothing out for it.
  zh: 制度中不予报销的规定似乎涉及{lines}。我只比对了字面，未因此扣减金额。
found_all_counted:
  en: I could not tell the room from any other charge, and so have counted the whole bill.
  zh: 无法区分房费与其他消费，已按账单全额计。
found_by_night:
  en: its nights differ in price, and each is held against the limit by itself.
  zh: 各晚房价不同，已逐晚与限额比较。
found_extras:
  en: '{amount} of it is not for the room ({lines}). I have not held that against the limit, and cannot say whether the policy pays for it.'
  zh: 其中 {amount} 不是房费（{lines}），未计入住宿费限额，能否报销我无法判断。
found_no_deadline:
  en: I found no deadline for claims to hold it against.
  zh: 未找到可供核对的报销时限。
found_no_rate:
  en: I have no {item} limit or exchange rate to hold it against.
  zh: 没有适用的{item}限额或汇率，未能核对。
found_allowed:
  en: the policy pays for this kind of expense.
  zh: 制度允许报销这类费用。
found_not_allowed:
  en: as a model reads the policy, this expense is not paid.
  zh: 按模型对制度的解读，这笔费用不予报销。
found_lines_not_allowed:
  en: as a model reads the policy, it does not pay for {lines}, which is {amount} of the total.
  zh: 按模型对制度的解读，{lines}不予报销，占合计中的 {amount}。
found_lines_in_doubt:
  en: as a model reads the policy, it may not pay for {lines}.
  zh: 按模型对制度的解读，{lines}可能不予报销。
found_conditions:
  en: as a model reads the policy, it is paid only on conditions that the receipt does not show.
  zh: 按模型对制度的解读，报销须满足票面看不出的条件。
basis:
  en: ' for {basis}'
  zh: （{basis}）
basis_in:
  en: ' for {basis} in {place}'
  zh: （{place}，{basis}）

# Questions, and what to say next
ask_total:
  en: I am not sure of the total. What is it?
  zh: 合计金额我没有把握，是多少？
ask_currency:
  en: Which currency is it in?
  zh: 是什么币种？
ask_day:
  en: I am not sure of the date. When was it?
  zh: 日期我没有把握，是哪一天？
ask_count:
  en: How many nights is it for?
  zh: 住了几晚？
ask_people:
  en: How many people is it for?
  zh: 一共几个人？
ask_place:
  en: In which town is the hotel?
  zh: 酒店在哪个城市？
option_total:
  en: The total is {value}
  zh: 合计是 {value}
option_day:
  en: The date is {value}
  zh: 日期是 {value}
option_currency:
  en: It is in {value}
  zh: 币种是 {value}
option_file:
  en: File it
  zh: 提交报销
option_file_all:
  en: File them
  zh: 一起提交报销
option_which:
  en: 'Receipt {position}: {said}'
  zh: 第{position}张：{said}
option_drop:
  en: Leave out receipt {position}
  zh: 去掉第{position}张
option_leave_out:
  en: Leave out {name}
  zh: 去掉{name}
which_line:
  en: Which line should I leave out? Or say "claim" and the amount.
  zh: 要去掉哪一项？也可以说“报销”加金额。
which_to_leave:
  en: 'Which receipt should I leave out? For one line of it, say for example "the first: leave out the minibar".'
  zh: 要去掉哪一张？如只去掉其中一项，可以说“第一张去掉洗衣费”。
how_to_leave_out:
  en: To drop a line, say "leave out" and its name.
  zh: 如要去掉某一项，请说“去掉”加名称。
search_bans:
  en: Which costs are never reimbursed, or are prohibited?
  zh: 哪些支出不予报销
which:
  en: Which receipt is that for?
  zh: 说的是哪一张？
no_such_receipt:
  en: There is no receipt with that number here. Which one do you mean?
  zh: 没有这个序号的票据。你指哪一张？
unchanged:
  en: I have changed no figure for what you just said.
  zh: 你刚才说的内容没有改变任何数字。
which_part:
  en: I cannot work out that part by myself. How much should I claim?
  zh: 我无法自行算出这一部分。要报销多少？
none_left:
  en: That would leave no receipt. Send another, or say "never mind".
  zh: 这样就没有票据了。请另发一张，或说“算了”。
how_to_correct:
  en: If I misread anything, say what it is ("the total is …", "the date is …"). Nothing has been filed.
  zh: 如有识别错误，请告诉我（“合计是…”“日期是…”）。目前尚未提交。
how_to_correct_one:
  en: 'If I misread anything, say which and what ("the second: the total is …", "leave out the first"). Nothing has been filed.'
  zh: 如有识别错误，请说明哪一张（“第二张合计是…”“去掉第一张”）。目前尚未提交。
how_to_overrule:
  en: To put more than that to your approver, say "claim it all", or "claim" and the amount.
  zh: 如仍想申请更多，请说“全额报销”，或“报销”加金额，由审批人决定。

# The claim
left_out:
  en: Receipt {position} is left out, since none of it can be claimed.
  zh: 第{position}张没有可报销的金额，未计入。
your_own:
  en: The claim is in your own name, and is paid to you. A colleague files their own.
  zh: 报销以你本人的名义提交，款项付给你。同事的费用须由其本人提交。
more_than_spent:
  en: The receipts come to {total}, so I cannot claim {amount} with them. How much of that should I claim?
  zh: 票据共 {total}，不能据此报销 {amount}。要报销多少？
claim_too_large:
  en: 'Sent back: the files of one claim may come to {limit} MB. Leave some out, and file them separately.'
  zh: 已退回：一次报销的文件总共不能超过 {limit} MB。请去掉一些，分开提交。
for_finance:
  en: Please file a claim for {amount}, spent on {day} ({reason}). I have the receipt.
  zh: 请帮我报销 {amount}，发生于 {day}（{reason}）。票据在我这里。
not_passed_on:
  en: No finance system is set up here, so the files themselves were not passed on. Keep them.
  zh: 这里未配置财务系统，文件本身没有转交，请自行保留。
attached:
  en: 'Receipt {position}: {merchant}, {total}, {day}.'
  zh: 票据 {position}：{merchant}，{total}，{day}。
attached_copy:
  en: 'Receipt {position}: another file of the invoice from {merchant} for {total}, {day}.'
  zh: 票据 {position}：同一张发票的另一个文件（{merchant}，{total}，{day}）。
done:
  en: Approved, and handed to the finance system with its receipts.
  zh: 已获批准，并连同票据转交财务系统。
open:
  en: Receipt {position}
  zh: 票据 {position}
claimed_twice:
  en: A receipt on {id} is on someone else's claim too ({others}). Only those who may see all claims are told of this.
  zh: '{id} 中的票据也出现在他人的报销中（{others}）。只有可查看全部报销的人会看到此提示。'
choose:
  en: Receipts
  zh: 票据
