title:
  en: Form W-9 from {vendor}
  zh: 向{vendor}收集 W-9 表
needs_role:
  en: Only someone with the role {role} may collect a Form W-9.
  zh: 只有具备 {role} 角色的人员才能收集 W-9 表。
no_vendor:
  en: I can't find that vendor. It must be in the vendor list first.
  zh: 没有找到该供应商，须先将其加入供应商名单。
vendor_gone:
  en: Stopped, because the vendor is no longer in the vendor list.
  zh: 该供应商已不在名单中，已停止。
foreign:
  en: '{vendor} is foreign, and Form W-9 is only for U.S. persons. Ask them for Form W-8 instead: W-8BEN from an
    individual, W-8BEN-E from an entity.'
  zh: '{vendor}是境外供应商，W-9 表仅适用于美国纳税人。请改收 W-8 表：个人用 W-8BEN，机构用 W-8BEN-E。'
under_way:
  en: A Form W-9 from {vendor} is already being collected ({id}).
  zh: 已在向{vendor}收集 W-9 表（{id}）。
plan_ask:
  en: 'I will ask the vendor for what our records lack: {fields}.'
  zh: 我会向供应商索取记录中缺少的信息：{fields}。
plan_all_known:
  en: Our records hold all that the form needs.
  zh: 记录中已有填表所需的全部信息。
plan_then:
  en: Then I will fill the form, ask for a signature, file the signed copy and record its values. You approve each
    email, and I stop after {most} rounds.
  zh: 之后我会填表、请对方签字、归档并记录各项信息。每封邮件都须经你批准，最多跟进 {most} 轮。
plan_filed:
  en: A signed form from this vendor is already on file. This would replace it.
  zh: 该供应商已有一份签署的表格存档，本次将予以更新。
plan_no_mail:
  en: No mail server is set up (ASKFIN_SMTP_HOST), so I will write each letter for you to send.
  zh: 尚未配置邮件服务器（ASKFIN_SMTP_HOST），信件将由我起草、由你发送。
plan_no_address:
  en: The vendor has no email address on record, so I will write each letter for you to send.
  zh: 该供应商没有登记邮箱，信件将由我起草、由你发送。
needs_blank:
  en: 'To fill the form I need the blank one: have fw9.pdf from irs.gov put in the company''s forms/ folder and
    loaded.'
  zh: 填表需要空白表格：请将 irs.gov 上的 fw9.pdf 放入公司的 forms/ 文件夹并加载。
no_blank:
  en: Expired, because the blank form was never loaded.
  zh: 空白表格一直未加载，已过期。
field_name:
  en: Name on your tax return
  zh: 纳税申报名称
field_business_name:
  en: Business name
  zh: 商号
field_tax_class:
  en: Federal tax classification
  zh: 联邦税务分类
field_exempt_code:
  en: Exempt payee code
  zh: 豁免收款人代码
field_fatca_code:
  en: FATCA exemption code
  zh: FATCA 豁免代码
field_street:
  en: Street address
  zh: 街道地址
field_locality:
  en: City, state and ZIP code
  zh: 城市、州及邮编
field_tin:
  en: Taxpayer identification number
  zh: 纳税人识别号
field_ssn:
  en: Social security number
  zh: 社会保障号
field_ein:
  en: Employer identification number
  zh: 雇主识别号
class_individual:
  en: Individual or sole proprietor
  zh: 个人或独资经营者
class_c_corporation:
  en: C corporation
  zh: C 类公司
class_s_corporation:
  en: S corporation
  zh: S 类公司
class_partnership:
  en: Partnership
  zh: 合伙企业
class_trust:
  en: Trust or estate
  zh: 信托或遗产
class_llc_c:
  en: LLC taxed as a C corporation
  zh: 按 C 类公司纳税的 LLC
class_llc_s:
  en: LLC taxed as an S corporation
  zh: 按 S 类公司纳税的 LLC
class_llc_p:
  en: LLC taxed as a partnership
  zh: 按合伙企业纳税的 LLC
class_nonprofit:
  en: Tax-exempt organization
  zh: 免税组织
class_government:
  en: Government entity
  zh: 政府机构
class_foreign:
  en: Not a U.S. person
  zh: 非美国纳税人
fact:
  en: '{field}: {value} ({source})'
  zh: '{field}：{value}（{source}）'
source_record:
  en: from the vendor record
  zh: 来自供应商记录
source_filed:
  en: from the form on file
  zh: 来自已归档表格
source_link:
  en: through the private link
  zh: 通过专用链接提交
source_email:
  en: from an email
  zh: 来自邮件
source_form:
  en: from the vendor's copy of the form
  zh: 来自供应商提交的表格
too_long:
  en: This does not fit on the form. Use at most {most} characters.
  zh: 内容过长，最多 {most} 个字符。
not_latin:
  en: The form cannot print some of these characters. Use plain Latin letters.
  zh: 表格无法显示部分字符，请使用拉丁字母。
number_misplaced:
  en: This looks like a tax ID, which does not belong on this line.
  zh: 这看起来是税号，不应填在此行。
which_class:
  en: This does not say which classification applies, such as C corporation or S corporation.
  zh: 无法据此确定税务分类，例如是 C 类还是 S 类公司。
not_a_locality:
  en: Give the city, the state and the ZIP code, as in Springfield, IL 62701.
  zh: 请填写城市、州和邮编，如 Springfield, IL 62701。
not_an_exempt_code:
  en: An exempt payee code is a number from 1 to 13.
  zh: 豁免收款人代码是 1 至 13 的数字。
not_a_fatca_code:
  en: A FATCA code is a letter from A to M.
  zh: FATCA 代码是 A 至 M 的字母。
individual_not_exempt:
  en: Exemption codes are not for individuals.
  zh: 豁免代码不适用于个人。
not_a_corporation:
  en: Code 5 is only for corporations.
  zh: 代码 5 仅适用于公司。
one_number:
  en: Give a social security number or an employer identification number, not both.
  zh: 社会保障号和雇主识别号只能填一个。
not_a_number:
  en: That is not a valid number of nine digits.
  zh: 这不是有效的九位号码。
which_number:
  en: It is not clear whether this is a social security number or an employer identification number.
  zh: 无法确定这是社会保障号还是雇主识别号。
needs_ein:
  en: With this classification the form needs an employer identification number.
  zh: 该税务分类须填写雇主识别号。
subject_facts:
  en: '{company} needs a few details for your Form W-9 [{id}]'
  zh: '{company}需要您补充 W-9 表信息 [{id}]'
subject_signature:
  en: Please sign your Form W-9 for {company} [{id}]
  zh: 请签署提交给{company}的 W-9 表 [{id}]
letter_greeting:
  en: Dear {vendor},
  zh: '{vendor}，您好：'
letter_why:
  en: '{company} needs a Form W-9 from you, to report its payments to you correctly.'
  zh: '{company}需要您的 W-9 表，以便正确申报付款。'
letter_again:
  en: '{company} is following up on your Form W-9.'
  zh: '{company}就您的 W-9 表再次与您联系。'
letter_facts:
  en: 'We still need:'
  zh: 我们还需要：
letter_reply:
  en: You may use the link below, or reply with your answer after each colon.
  zh: 您可以使用下方链接，或在各冒号后填写并回复。
letter_no_number:
  en: Please give your taxpayer identification number only through the link, never by email.
  zh: 纳税人识别号请只通过链接提交，切勿通过邮件发送。
letter_signature:
  en: We have filled in the form for you. Please download it through the link below, check it, sign and date it,
    and return it through the same link.
  zh: 表格已为您填好。请通过下方链接下载，核对并签署姓名和日期后，再通过该链接提交。
letter_link:
  en: |-
    Your private link, which works until {day}:
    {link}
  zh: |-
    您的专用链接（{day} 前有效）：
    {link}
letter_closing:
  en: |-
    Thank you,
    {name}
    {company}
  zh: |-
    谢谢！
    {name}
    {company}
letter_subject:
  en: 'Subject: {subject}'
  zh: 主题：{subject}
link_withheld:
  en: '[private link]'
  zh: '[专用链接]'
letter_overtaken:
  en: The vendor has answered, so no letter waits to be sent.
  zh: 供应商已回复，无需再发信。
gate_email:
  en: Send this email to {to}?
  zh: 是否向 {to} 发送此邮件？
gate_by_hand:
  en: Please send this letter to {to} yourself, then approve.
  zh: 请自行将此信发给 {to}，然后点击批准。
by_hand:
  en: No mail server is set up (ASKFIN_SMTP_HOST). The private link to put in the letter is on this request's page
    in the console.
  zh: 尚未配置邮件服务器（ASKFIN_SMTP_HOST）。信中要填的专用链接见控制台中该请求的页面。
by_hand_no_address:
  en: The vendor has no email address on record. The private link to put in the letter is on this request's page
    in the console.
  zh: 该供应商没有登记邮箱。信中要填的专用链接见控制台中该请求的页面。
gate_record:
  en: Send these details of {vendor} to the finance system?
  zh: 是否将{vendor}的以下信息发送至财务系统？
looked_up:
  en: 'Looked in the vendor record and filed forms. Missing: {fields}.'
  zh: 已查阅供应商记录和归档表格。缺少：{fields}。
nothing_missing:
  en: Looked in the vendor record and filed forms. Nothing is missing.
  zh: 已查阅供应商记录和归档表格，信息齐全。
judged_partial:
  en: 'Still missing: {fields}.'
  zh: 仍缺少：{fields}。
judged_whole:
  en: 'The reply gives all that was missing: {fields}.'
  zh: 回复已补齐所缺信息：{fields}。
confirm_facts:
  en: Shall I use this reply from {vendor}?
  zh: 是否采用{vendor}的这次回复？
nothing_read:
  en: I could read none of the details from it. If it came by email, read it in the mailbox.
  zh: 未能从中读出所需信息。如是邮件，请到邮箱中查看。
attached:
  en: It came with a document, which you can open in the console.
  zh: 回复附有文件，可在控制台中打开。
not_taken:
  en: 'Not taken: {field}. {why}'
  zh: 未采用：{field}。{why}
other_sender:
  en: 'Take care: it came from {sender}, not from {expected}.'
  zh: 请注意：发件人是 {sender}，而不是 {expected}。
then_rest:
  en: 'If you approve, I will ask only for the rest: {fields}.'
  zh: 批准后，我只会索取其余信息：{fields}。
then_go_on:
  en: If you approve, I will go on with these.
  zh: 批准后，我将据此继续。
reply_set_aside:
  en: The reply was set aside.
  zh: 该回复未被采用。
filled:
  en: Filled in the form.
  zh: 已填好表格。
downloaded:
  en: The vendor downloaded the form.
  zh: 供应商已下载表格。
guessed:
  en: Someone with the link gave a tax ID that does not match.
  zh: 持有链接者输入的税号不符。
no_copy:
  en: The reply held no signed form.
  zh: 回复中没有签署的表格。
copy_received:
  en: A copy of the form came back.
  zh: 收到交回的表格。
copy_inconsistent:
  en: The entries on the returned form do not agree with each other.
  zh: 交回的表格各项内容不一致。
confirm_signature:
  en: Is the form from {vendor} signed and dated?
  zh: '{vendor}交回的表格是否已签名并注明日期？'
check_signature:
  en: Open it in the console. Approve if it is signed, dated and says the following. Otherwise reject, and I will
    ask again.
  zh: 请在控制台中打开。如已签名、注明日期且内容如下，请批准；否则请驳回，我会再次索取。
changed:
  en: 'The vendor changed: {fields}.'
  zh: 供应商修改了：{fields}。
copy_set_aside:
  en: The returned form was not accepted.
  zh: 交回的表格未被接受。
filed:
  en: Filed the signed form.
  zh: 签署的表格已归档。
written:
  en: 'Recorded: {facts}.'
  zh: 已记录：{facts}。
filed_not_sent:
  en: The signed form is filed. Its details were not sent to the finance system.
  zh: 签署的表格已归档，信息未发送至财务系统。
no_copy_to_open:
  en: There is no form here that you may open.
  zh: 这里没有你可以打开的表格。
link_dead:
  en: This link has expired or is no longer needed. Ask the person who wrote to you for a new one.
  zh: 此链接已过期或不再需要。请向联系人索取新链接。
paused:
  en: This page is paused. Please try again later.
  zh: 此页面已暂停，请稍后再试。
nothing_wanted:
  en: We do not need this from you just now.
  zh: 目前无需提交此项内容。
nothing_given:
  en: Fill in at least one line.
  zh: 请至少填写一项。
wrong_number:
  en: That is not the number that we hold. If ours is wrong, send a signed Form W-9 of your own below.
  zh: 该号码与我们的记录不符。如记录有误，请在下方提交您自己签署的 W-9 表。
too_many_guesses:
  en: Too many numbers were tried. Send a signed Form W-9 of your own below.
  zh: 尝试次数过多。请在下方提交您自己签署的 W-9 表。
not_a_document:
  en: Send a PDF, JPEG or PNG file of at most {megabytes} MB.
  zh: 请提交不超过 {megabytes} MB 的 PDF、JPEG 或 PNG 文件。
not_signed_yet:
  en: This is the file that you downloaded. Please sign and date it first.
  zh: 这是您下载的原文件，请先签名并注明日期。
page_title:
  en: Form W-9
  zh: W-9 表
page_parties:
  en: From {vendor}, for {company}. What you enter here is stored encrypted.
  zh: '{vendor}提交给{company}。您填写的内容将加密保存。'
page_thanks:
  en: Thank you. Nothing more is needed for now, and we will write to you about the next step.
  zh: 谢谢。目前无需其他操作，下一步我们会再与您联系。
page_download:
  en: Download the filled form
  zh: 下载已填好的表格
page_prove:
  en: The form shows this number, so we ask for it to be sure that it is you.
  zh: 表格中含有该号码，输入以确认身份。
page_download_button:
  en: Download
  zh: 下载
page_upload:
  en: Return it, signed and dated
  zh: 签名并注明日期后提交
page_copy:
  en: The signed form, as a PDF or a photograph
  zh: 已签署的表格（PDF 或照片）
page_own_form:
  en: A signed Form W-9 of your own will do as well.
  zh: 也可以提交您自己签署的 W-9 表。
page_send:
  en: Send
  zh: 提交
hint_name:
  en: A sole proprietor or a single-member LLC gives the owner's name.
  zh: 独资经营者或单一成员 LLC 请填写所有者姓名。
hint_business_name:
  en: Only if it differs from the name above.
  zh: 仅在与上方名称不同时填写。
hint_tax_class:
  en: A single-member LLC that has made no election chooses its owner's classification.
  zh: 未作选择的单一成员 LLC 请选其所有者的分类。
hint_number:
  en: Give this or the next, not both.
  zh: 此项与下一项只填一个。
hint_exemption:
  en: Only if you claim an exemption. Most leave it empty.
  zh: 仅在申请豁免时填写，通常留空。
letter_mend:
  en: 'We could not accept what you sent. Please mend this: {note}'
  zh: 您提交的内容未被接受，请修改：{note}
letter_not_accepted:
  en: We could not accept what you sent. Please check it and send it again.
  zh: 您提交的内容未被接受，请核对后重新提交。
source_scan:
  en: entered by payables from the vendor's copy
  zh: 应付人员按供应商的表格录入
corrected:
  en: 'Corrected by the vendor''s copy: {fields}.'
  zh: 已按供应商的表格更正：{fields}。
correct_too:
  en: With that change, "{field}" no longer fits the form. Correct both together.
  zh: 这样更正后，“{field}”将不再符合要求，请一并更正。
sent_again:
  en: '{name} asked for the link to be sent again.'
  zh: '{name}要求重新发送链接。'
cannot_send_again:
  en: The link can be sent again only while the vendor is being waited for, and not after the last round.
  zh: 只有在等待供应商回复期间、且未到最后一轮时，才能重新发送链接。
correct:
  en: Correct a value
  zh: 更正内容
correct_explained:
  en: Fill in only what the copy says differently. You then confirm the values again.
  zh: 只需填写与表格不一致的项，随后请再次确认。
correct_button:
  en: Save the correction
  zh: 保存更正
correct_done:
  en: Corrected. Check the values once more.
  zh: 已更正，请再次核对。
send_again:
  en: Send the link again
  zh: 重新发送链接
send_again_done:
  en: A new letter is being drafted. It will wait here for your approval in a moment.
  zh: 正在起草新的信函，稍后将在此等待你批准。
