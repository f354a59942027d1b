title:
  en: Publishing
  zh: 发布
what_changes:
  en: What is changing?
  zh: 本次变更的内容
start:
  en: Start a draft
  zh: 新建草稿
no_drafts:
  en: No drafts yet. A draft holds new policies or tables until a second person approves them.
  zh: 还没有草稿。新的制度或数据表先放入草稿，经第二人批准后发布。
no_such_draft:
  en: There is no such draft.
  zh: 没有该草稿。
no_such_document:
  en: There is no such document.
  zh: 没有该文件。
stage_open:
  en: Draft
  zh: 草稿
stage_withdrawn:
  en: Draft
  zh: 草稿
stage_pending:
  en: Awaiting approval
  zh: 待批准
stage_approved:
  en: Approved
  zh: 已批准
stage_rejected:
  en: Sent back
  zh: 已退回
stage_expired:
  en: Approval expired
  zh: 批准已过期
stage_published:
  en: Published
  zh: 已发布
stage_rolled_back:
  en: Rolled back
  zh: 已回滚
files:
  en: Files
  zh: 文件
empty:
  en: Add a document or a table to the draft.
  zh: 请向草稿添加文件或数据表。
replaces:
  en: replaces the live one
  zh: 替换现行版本
is_new:
  en: new
  zh: 新增
remove:
  en: Remove
  zh: 移除
discard:
  en: Discard the draft
  zh: 放弃草稿
refused:
  en: That was not done
  zh: 操作未完成
problems:
  en: To mend before it can be published
  zh: 发布前需要修正
notes:
  en: Worth a look
  zh: 请留意
approval:
  en: Approval
  zh: 批准
second_person:
  en: Once it has no problems, a second person can approve it.
  zh: 问题修正后，可由第二人批准。
started_by:
  en: Started by {name}, {when}
  zh: '{name}创建于 {when}'
by_approved:
  en: Approved by {name}, {when}
  zh: '{name}批准于 {when}'
by_rejected:
  en: Sent back by {name}, {when}
  zh: '{name}退回于 {when}'
published_at:
  en: Published {when}
  zh: 发布于 {when}
waiting_for:
  en: 'Any one of these can approve it: {names}'
  zh: 以下任一人可批准：{names}
note:
  en: Note
  zh: 备注
submit:
  en: Ask for approval
  zh: 提交批准
approve:
  en: Approve
  zh: 批准
reject:
  en: Send back
  zh: 退回
tell:
  en: Tell, in Slack, the people whose answers this changes
  zh: 在 Slack 中通知回答因此改变的人
publish:
  en: Publish
  zh: 发布
roll_back:
  en: Roll back
  zh: 回滚
add_document:
  en: Add a policy or form
  zh: 添加制度或表单
document_file:
  en: Document (PDF, Word, HTML, Markdown, Excel)
  zh: 文件（PDF、Word、HTML、Markdown、Excel）
follows:
  en: It takes the place of
  zh: 用于取代
follows_nothing:
  en: 'Nothing: it is a new document'
  zh: 不取代，这是新文件
follows_explained:
  en: With a new effective date it is a new version, and the old one still answers for earlier days. Without one,
    it corrects the old text.
  zh: 填写新的生效日期即为新版本，此前的日期仍适用旧版本；不填则视为更正原文。
more_fields:
  en: Title, number and audience
  zh: 标题、编号和适用范围
fields_explained:
  en: Part several with |. An empty field is taken from the document that it replaces; for a new one it means everyone.
  zh: 多项之间用 | 分隔。留空则沿用被取代的文件；新文件留空表示所有人。
field_kind:
  en: Kind
  zh: 类型
kind_policy:
  en: Policy
  zh: 制度
kind_form:
  en: Form
  zh: 表单
field_title:
  en: Title
  zh: 标题
field_number:
  en: Number
  zh: 编号
field_version:
  en: Version
  zh: 版本
field_effective:
  en: Effective from
  zh: 生效日期
field_expires:
  en: Expires
  zh: 失效日期
field_regions:
  en: Regions
  zh: 适用地区
field_grades:
  en: Grades
  zh: 适用职级
field_visible_to:
  en: Visible to roles
  zh: 可见角色
upload_document:
  en: Upload the document
  zh: 上传文件
add_table:
  en: Replace a table
  zh: 替换数据表
table_file:
  en: Spreadsheet (CSV or Excel)
  zh: 表格（CSV 或 Excel）
which_table:
  en: Table
  zh: 数据表
table_explained:
  en: 'The file replaces the whole table. To start from the live one, download it:'
  zh: 上传的文件将替换整张表。可先下载现行数据表再修改：
upload_table:
  en: Upload the table
  zh: 上传数据表
done_added:
  en: The file is in the draft.
  zh: 文件已加入草稿。
done_removed:
  en: The file is out of the draft.
  zh: 文件已从草稿移除。
done_submitted:
  en: Approval has been asked for.
  zh: 已提交批准。
done_approved:
  en: Approved. It is not live until it is published.
  zh: 已批准，发布后才会生效。
done_rejected:
  en: Sent back.
  zh: 已退回。
done_published:
  en: Published. Answers use it from now on.
  zh: 已发布，此后的回答将以此为准。
done_rolled_back:
  en: Rolled back. Answers are as they were before it was published.
  zh: 已回滚，回答恢复到发布之前。
done_but_stale:
  en: Rolled back, but the tables that come from your database could not be read again, and are out of date. Tell
    an admin.
  zh: 已回滚，但来自数据库的数据表未能重新读取，数据已过时。请告知管理员。
done_discarded:
  en: The draft is discarded.
  zh: 草稿已放弃。
not_the_author:
  en: Only the person who started a draft can change it.
  zh: 只有草稿的创建人可以修改。
closed:
  en: This draft has been published, and cannot be changed. Start a new one.
  zh: 该草稿已发布，不能再修改。请新建草稿。
too_many_files:
  en: A draft holds at most {most} files. Start another.
  zh: 一份草稿最多 {most} 个文件，请另建草稿。
too_many_rows:
  en: The console takes tables of up to {most} rows. Load a larger one from the company folder or a database.
  zh: 控制台最多接受 {most} 行的数据表。更大的表请从公司文件夹或数据库加载。
not_uploadable:
  en: That table cannot be changed in the console.
  zh: 该数据表不能在控制台修改。
not_a_table:
  en: Save the table as one of {formats}.
  zh: 请将数据表另存为以下格式之一：{formats}。
is_a_table:
  en: That looks like the table {table}, and as a document anyone could read it. Upload it as a table.
  zh: 该文件像是数据表 {table}，作为文件上传后所有人都能读到。请按数据表上传。
bad_file_name:
  en: Give the file a shorter, plain name, and upload it again.
  zh: 请为文件取一个简短、普通的名称后重新上传。
other_format:
  en: A correction of {file} must have the same format. For another format, give it a new effective date.
  zh: 更正 {file} 须使用相同格式。如需更换格式，请填写新的生效日期。
name_taken:
  en: That file name or number cannot be used. Choose the document that this one replaces, or rename it.
  zh: 不能使用该文件名或编号。请选择它取代的文件，或更改名称。
hidden_from_author:
  en: You hold none of the roles under "Visible to roles", so you could not see this draft. Check their spelling.
  zh: 你不具备“可见角色”中的任何角色，将无法查看该草稿。请检查拼写。
overtaken:
  en: it has been loaded or published anew since this was uploaded, and publishing would undo that. Start from the
    live one and upload it again, or remove it from the draft.
  zh: 上传之后它又被重新加载或发布过，继续发布会撤销那次变更。请基于现行版本修改后重新上传，或将其从草稿移除。
out_of_sight:
  en: the draft conflicts with something outside your access. Ask an admin.
  zh: 草稿与你无权查看的内容冲突，请联系管理员。
no_approver:
  en: Nobody else has the role {role} and may see all of this draft, so there is no second person to approve it.
  zh: 没有其他人既有 {role} 角色又能查看草稿的全部内容，因此没有第二人可以批准。
not_approved:
  en: A second person must approve exactly these files first.
  zh: 须先由第二人批准当前这些文件。
try_again:
  en: The company's data changed just now, so nothing was published. Look at the preview again, then publish.
  zh: 公司数据刚刚发生变化，本次未发布。请重新查看预览后再发布。
not_the_latest:
  en: The company's data has been loaded, published or rolled back since. To undo this change, publish the earlier
    files in a new draft.
  zh: 此后公司数据又被加载、发布或回滚过。如需撤销本次变更，请在新草稿中发布原来的文件。
please_approve:
  en: '{name} asks you to approve "{title}".'
  zh: '{name}请你批准“{title}”。'
was_approved:
  en: '{name} has approved "{title}". You can publish it now.'
  zh: '{name}已批准“{title}”，现在可以发布。'
was_rejected:
  en: '{name} has sent back "{title}".'
  zh: '{name}退回了“{title}”。'
open_draft:
  en: Open the draft
  zh: 打开草稿
answer_changed:
  en: Finance has published a change. As of {day}, I would no longer give you the same answer.
  zh: 财务发布了一项变更。按{day}的情况，我此前给你的回答已不再适用。
you_were_told:
  en: 'On {day} you asked "{question}", and I said: {told}'
  zh: '{day}你问“{question}”，我的回答是：{told}'
ask_again:
  en: Ask again for the answer that holds now, with the date if it is for later.
  zh: 请重新提问以获取现行答案；如果是以后的事，请写明日期。
people_alone:
  en: The table of people is approved by an admin, so it needs a draft of its own.
  zh: 人员表由管理员批准，须单独放在一份草稿中。
discard_explained:
  en: Its files and any approval are removed. This cannot be undone.
  zh: 草稿中的文件及已有审批将被删除，且无法恢复。
discard_for_good:
  en: Discard it for good
  zh: 确认放弃
enter_date:
  en: '{file} prints {printed} as its effective date. Enter that date to make it a new version, or the present
    version''s date if it only corrects the text, and upload it again.'
  zh: '{file} 载明的生效日期为 {printed}。如为新版本，请填写该日期；如仅更正文字，请填写现行版本的生效日期，然后重新上传。'
concerns:
  en: Check these before it goes live
  zh: 发布前请核对
accept:
  en: I have read what is to be checked, and it is meant to be so.
  zh: 我已阅读待核对事项，确认无误。
accept_concerns:
  en: Not approved yet. Tick that you have read what is to be checked, or send the draft back.
  zh: 尚未批准。请勾选已阅读待核对事项，或退回草稿。
concern_no_rows:
  en: This version has no rows in {table}, though the one before it has. From its first day, nothing that
    rests on them can be worked out. Add rows that name this file.
  zh: 此版本在 {table} 中没有对应的行，而上一版本有。自其生效之日起，相关计算将无法进行。请添加引用此文件的行。
concern_rates_dropped:
  en: "The text before it has rates that this one lacks: {rates}. A more general rate, if there is one, will be given instead."
  zh: 上一版本中的以下标准在此版本中没有：{rates}。如有更通用的标准，将改用通用标准。
concern_no_region:
  en: 'Nobody works in the region "{value}", so it would apply to nobody there. The regions are: {known}.'
  zh: 没有员工属于区域“{value}”，此文件在该区域不会适用于任何人。现有区域：{known}。
concern_no_grade:
  en: 'Nobody has the grade "{value}". The grades are: {known}.'
  zh: 没有员工的职级是“{value}”。现有职级：{known}。
concern_other_date:
  en: It prints {printed} as its effective date, but {entered} was entered.
  zh: 文件载明的生效日期为 {printed}，但填写的是 {entered}。
eval_set:
  en: The eval set
  zh: 评测集
eval_explained:
  en: Every draft is tried on the turns that reviewers have marked, and on your own file of test questions.
  zh: 每份草稿都会用已复核的对话和您上传的测试问题试跑一遍。
eval_file:
  en: That file is now {file}.
  zh: 当前文件为 {file}。
eval_upload:
  en: 'Test questions, as for askfin eval: YAML, CSV or XLSX'
  zh: 测试问题（格式同 askfin eval）：YAML、CSV 或 XLSX
eval_keep:
  en: Use this file
  zh: 使用此文件
eval_kept:
  en: Every draft is now tried on this file.
  zh: 此后每份草稿都会用此文件试跑。
eval_too_long:
  en: That file has {count} turns, and a draft is tried on up to {most}. Keep those that matter most, and
    run the rest with askfin eval.
  zh: 该文件有 {count} 轮对话，草稿最多试跑 {most} 轮。请保留最重要的部分，其余用 askfin eval 运行。
eval_regressions:
  en:
    one: 1 question of the eval set is answered as expected now, and would not be. That is fine only if this
      change is meant to alter it.
    other: '{count} questions of the eval set are answered as expected now, and would not be. That is fine
      only if this change is meant to alter them.'
  zh: 评测集中有 {count} 个问题目前回答符合预期，发布后将不再符合。请确认这正是本次变更的目的。
eval_passed:
  en:
    one: The 1 question of the eval set does no worse, as far as you may read it.
    other: Of the {count} questions of the eval set, none that you may read does worse.
  zh: 评测集的 {count} 个问题中，您有权查看的均未变差。
eval_none:
  en: There is none yet. Mark answers right or wrong under Conversations, or upload test questions under Publishing.
  zh: 尚无评测集。可在“对话记录”中复核回答，或在发布页上传测试问题。
