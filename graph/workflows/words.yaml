# Words for requests and verdicts in chat, separated by "|". Case and plurals are ignored.

# A message decides something only if it is one of these and nothing more, but for `filler` and a run's id.
verdicts:
  approved: approve|approved|confirm|confirmed|go ahead|yes|批准|同意|确认|通过|是的
  rejected: reject|rejected|decline|no|驳回|拒绝|不同意|不批准
  cancelled: cancel|withdraw|call off|取消|撤回
filler: please|i|it|this|that|the|plan|request|proposal|ok|thanks|请|我|吧|了|它|这|个|好

questions: what|when|where|who|why|how|which|can|could|do|does|is|are|show|tell|请问|怎么|如何|什么|为什么|能不能
because: because|so that|因为|由于|原因是|理由是
