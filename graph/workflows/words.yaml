# Words for requests and verdicts in chat, separated by "|". Case and plurals are ignored.

# A message decides something only if it is one of these and nothing more, but for `filler` and a run's id.
verdicts:
  approved: approve|approved|confirm|confirmed|go ahead|yes|批准|同意|确认|通过|是的
  rejected: reject|rejected|decline|no|驳回|拒绝|不同意|不批准
  cancelled: cancel|withdraw|call off|取消|撤回
filler: please|i|it|this|that|the|plan|request|proposal|ok|thanks|请|我|吧|了|它|这|个|好

questions: what|when|where|who|why|how|which|can|could|do|does|is|are|show|tell|请问|怎么|如何|什么|为什么|能不能
towards: to|into|toward|到|至|给|入|往
because: because|since|due to|to cover|so that|reason|因为|由于|用于|原因是|理由是
# What is left of a request to file a claim, once these are taken off both ends, is what the money was for.
filing: >-
  please|pls|can|could|would|will|you|i|id|want|need|like|to|help|me|my|file|submit|put|in|through|raise|create|make|log|enter|
  claim|expense|reimburse|reimbursement|report|receipt|new|another|a|an|the|this|that|it|for|of|on|as|against|from|and|was|
  spent|paid|thanks|project|请|麻烦|帮|替|给|我|你|要|想|把|提交|提|发起|申请|填|报销|报|销|单|一下|一|这|那|笔|张|个|的|了|吧|元|块|花|项目
