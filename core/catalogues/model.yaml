"yes":
  en: Yes.
  zh: 是的。
"no":
  en: No.
  zh: 不。
depends:
  en: It depends.
  zh: 要看情况。
reading:
  en: AI reading; the quote governs.
  zh: AI 解读，以原文为准。
own_figures:
  en: "Your figures: {figures}."
  zh: 你提供的数字：{figures}。
unanswerable:
  en: What I can see does not settle this.
  zh: 我能查到的资料无法回答这个问题。
result:
  en: "{label}: {amount}."
  zh: "{label}：{amount}。"
worked_out:
  en: AI chose the lines; the arithmetic is checked.
  zh: 计算步骤由 AI 列出，数字由程序计算。
working:
  en: Working on it…
  zh: 正在处理…
passed:
  en: "{model} passed its exam, with {correct} of {questions} right."
  zh: "{model} 已通过测验，{questions} 题答对 {correct} 题。"
failed:
  en: The model {model} got {correct} of {questions} right in its exam, so employees are answered without it. Set a larger one, or run askfin doctor to try it again.
  zh: 模型 {model} 在测验中 {questions} 题只答对 {correct} 题，因此回答员工时不会使用它。请换用更大的模型，或运行 askfin doctor 重新测验。
not_examined:
  en: The model {model} has not sat its exam yet, so employees are answered without it.
  zh: 模型 {model} 尚未完成测验，因此回答员工时不会使用它。
unreachable:
  en: The model {model} gives no usable reply, so employees are answered without it. askfin doctor says why.
  zh: 模型 {model} 没有给出可用的回复，因此回答员工时不会使用它。运行 askfin doctor 可查看原因。
no_reply:
  en: "{model} gave no reply: {why}. {detail}"
  zh: "{model} 没有回复：{why}。{detail}"
daily_budget:
  en: Today's tokens for the language model are spent, so questions are answered without it until midnight UTC. ASKFIN_MODEL_DAILY_TOKENS sets how many there are.
  zh: 今天的语言模型 token 额度已用完，UTC 零点前将不使用模型回答问题。额度由 ASKFIN_MODEL_DAILY_TOKENS 设置。
turn_budget:
  en: A question needed more of the language model than one turn may use, and was answered without it. See ASKFIN_MODEL_TURN_TOKENS and ASKFIN_MODEL_TURN_CALLS.
  zh: 有问题所需的模型用量超过了单轮上限，已改为不使用模型回答。请检查 ASKFIN_MODEL_TURN_TOKENS 和 ASKFIN_MODEL_TURN_CALLS。
faults:
  en: "Times that it could not be used:"
  zh: 未能使用模型的次数：
batch_refused:
  en: the server refused the request; if it takes fewer texts at once, lower ASKFIN_MODEL_EMBEDDING_BATCH
  zh: 服务器拒绝了请求；如果它限制单次文本数，请调低 ASKFIN_MODEL_EMBEDDING_BATCH
cause_no_connection:
  en: nothing answers at ASKFIN_MODEL_URL
  zh: 无法连接 ASKFIN_MODEL_URL
cause_timeout:
  en: no reply came within ASKFIN_MODEL_TIMEOUT
  zh: 在 ASKFIN_MODEL_TIMEOUT 内没有收到回复
cause_bad_key:
  en: the server does not accept ASKFIN_MODEL_KEY
  zh: 服务器不接受 ASKFIN_MODEL_KEY
cause_not_found:
  en: the server has no such model, or ASKFIN_MODEL_URL has the wrong path
  zh: 服务器上没有该模型，或 ASKFIN_MODEL_URL 的路径有误
cause_bad_request:
  en: the server refused the request; check ASKFIN_MODEL_METHOD and ASKFIN_MODEL_EXTRA_BODY
  zh: 服务器拒绝了请求；请检查 ASKFIN_MODEL_METHOD 和 ASKFIN_MODEL_EXTRA_BODY
cause_rate_limited:
  en: the provider's rate limit or credit is used up
  zh: 服务商的限流额度或余额已用完
cause_server_error:
  en: the server had a fault
  zh: 服务器出错
cause_cut_off:
  en: the reply was cut off; raise ASKFIN_MODEL_REPLY_TOKENS, or have the model think less
  zh: 回复被截断；请调高 ASKFIN_MODEL_REPLY_TOKENS，或减少模型的思考量
cause_unreadable:
  en: what came back is not in the form of OpenAI's API
  zh: 返回内容不符合 OpenAI 接口的格式
cause_filtered:
  en: the model or its content filter declined
  zh: 模型或其内容过滤器拒绝回答
cause_rejected:
  en: the reply failed the checks twice
  zh: 回复两次未通过校验
cause_paused:
  en: the model keeps failing
  zh: 模型持续出错
cause_busy:
  en: ASKFIN_MODEL_CONCURRENCY questions were waiting for it already
  zh: 等待模型的问题数已达 ASKFIN_MODEL_CONCURRENCY
cause_masking:
  en: masking failed
  zh: 脱敏失败
cause_turn_budget:
  en: the turn's budget is spent
  zh: 单轮额度已用完
cause_daily_budget:
  en: ASKFIN_MODEL_DAILY_TOKENS is spent
  zh: ASKFIN_MODEL_DAILY_TOKENS 已用完
not_carried_out:
  en: I can't do that from here, and nothing has been done.
  zh: 这件事我无法办理，目前未作任何处理。
