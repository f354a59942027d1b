# {first}, {last} and {all} name the finding's elements.
not-read:
  en: '{first} was not read, so no check has seen it: {text}'
  zh: '{first}未被读取，任何检查都未涉及它：{text}。'
not-read.remedy:
  en: Correct it, or review that part yourself.
  zh: 请更正，或人工复核这一部分。
duplicate-id:
  en: The id of {first} is used again for “{text}”, which was not read.
  zh: '{first}的编号又被用于“{text}”，后者未被读取。'
duplicate-id.remedy:
  en: Give each element an id of its own.
  zh: 请为每个元素使用不同的编号。
start-event-required:
  en: '{first} has no start.'
  zh: '{first}没有开始节点。'
start-event-required.remedy:
  en: Add a start that says what sets it off.
  zh: 请添加开始节点，并写明触发条件。
end-event-required:
  en: '{first} has no end.'
  zh: '{first}没有结束节点。'
end-event-required.remedy:
  en: Add an end for each outcome.
  zh: 请为每种结果添加结束节点。
single-blank-start-event:
  en: '{all} are all plain starts, so it is unclear where a case begins.'
  zh: '{all}都是无触发条件的开始节点，无法判断流程从何处开始。'
single-blank-start-event.remedy:
  en: Keep one, or give each its own trigger.
  zh: 请只保留一个，或为每个写明触发条件。
sub-process-blank-start-event:
  en: '{first} waits for a trigger, but a sub-process starts when the flow reaches it.'
  zh: '{first}带有触发条件，但子流程应在流转到达时即开始。'
sub-process-blank-start-event.remedy:
  en: Make it a plain start event.
  zh: 请改为无触发条件的开始节点。
flow-without-source:
  en: The flow {first} comes from nowhere.
  zh: 连线{first}没有起点。
flow-without-source.remedy:
  en: Attach it to a step, or delete it.
  zh: 请把它连到某个步骤，或将其删除。
flow-without-target:
  en: The flow {first} leads nowhere.
  zh: 连线{first}没有终点。
flow-without-target.remedy:
  en: Attach it to a step, or delete it.
  zh: 请把它连到某个步骤，或将其删除。
undefined-step:
  en: The flow {first} names a step “{step}” that is not defined.
  zh: 连线{first}指向未定义的步骤“{step}”。
undefined-step.remedy:
  en: Add the step, or correct the reference.
  zh: 请补充该步骤，或更正引用。
link-event:
  en: The link {first} has no single counterpart of the same name.
  zh: 链接事件{first}没有唯一的同名对应事件。
link-event.remedy:
  en: Give each link one catching event and at least one throwing event.
  zh: 每个链接应有一个捕获事件和至少一个抛出事件。
no-disconnected:
  en: '{first} is not connected to anything.'
  zh: '{first}未与任何步骤相连。'
no-disconnected.remedy:
  en: Connect it, or delete it.
  zh: 请连接或删除它。
no-implicit-start:
  en: Nothing leads to {first}.
  zh: 没有任何连线通向{first}。
no-implicit-start.remedy:
  en: Connect it to the step before it, or to a start.
  zh: 请把它连到上一步或开始节点。
no-implicit-end:
  en: '{first} is a dead end.'
  zh: '{first}之后没有去向。'
no-implicit-end.remedy:
  en: Connect it to the next step, or to an end.
  zh: 请把它连到下一步或结束节点。
unreachable-step:
  en: No route from a start reaches {all}.
  zh: 从开始节点无法到达{all}。
unreachable-step.remedy:
  en: Connect this part to the rest, or delete it.
  zh: 请把这部分接入流程，或将其删除。
endless-loop:
  en: A case that enters the loop through {all} can never leave it.
  zh: 进入{all}构成的循环后无法退出。
endless-loop.remedy:
  en: Add a decision that leads out of the loop.
  zh: 请添加可退出循环的判断。
no-duplicate-sequence-flows:
  en: The flow {first} is drawn more than once.
  zh: 连线{first}重复。
no-duplicate-sequence-flows.remedy:
  en: Delete the copy.
  zh: 请删除重复的连线。
label-required:
  en: '{first} has no label.'
  zh: '{first}没有名称。'
label-required.remedy:
  en: Name it so that a reader knows what it stands for.
  zh: 请补充名称，说明其含义。
superfluous-gateway:
  en: '{first} has one way in and one way out, so it decides nothing.'
  zh: '{first}只有一个入口和一个出口，不起判断作用。'
superfluous-gateway.remedy:
  en: Add the missing exit, or delete the gateway.
  zh: 请补充缺少的出口，或删除该网关。
one-exit-decision:
  en: '{first} asks a question but has only one exit.'
  zh: '{first}是判断，却只有一个出口。'
one-exit-decision.remedy:
  en: Add an exit for each other answer.
  zh: 请为其他每种结果添加出口。
no-gateway-join-fork:
  en: '{first} both joins and splits.'
  zh: '{first}既汇合又分支。'
no-gateway-join-fork.remedy:
  en: Use one gateway to join and another to split.
  zh: 请分别用一个网关汇合、一个网关分支。
event-based-gateway:
  en: '{first} must wait for two or more events, and its exits can have no conditions.'
  zh: '{first}须等待至少两个事件，且出口不能带条件。'
event-based-gateway.remedy:
  en: Add the other event and remove the conditions, or make it a plain decision.
  zh: 请补充事件并删除条件，或改为普通判断。
conditional-flows:
  en: The flow {first} has no condition, although another exit of that step has one or is the default.
  zh: 连线{first}没有条件，而同一步骤的其他出口带有条件或为默认出口。
conditional-flows.remedy:
  en: Give it a condition, or make it the default.
  zh: 请为它写明条件，或设为默认出口。
unlabelled-exit:
  en: '{first} has exits that do not say when they are taken.'
  zh: '{first}有出口未写明适用条件。'
unlabelled-exit.remedy:
  en: Label each exit with its condition.
  zh: 请为每个出口写明条件。
duplicate-condition:
  en: '{first} has more than one exit for “{text}”.'
  zh: '{first}有多个出口的条件同为“{text}”。'
duplicate-condition.remedy:
  en: Make the conditions exclude each other.
  zh: 请使各条件互不重叠。
no-default-flow:
  en: A case that meets none of the conditions of {first} has nowhere to go.
  zh: 不符合{first}任何条件的事项没有去向。
no-default-flow.remedy:
  en: Add a default exit, such as “otherwise”.
  zh: 请添加默认出口，例如“其他”。
no-implicit-split:
  en: '{first} has several exits without conditions: it is unclear whether one or all are taken.'
  zh: '{first}有多个无条件的出口，无法判断是择一还是并行。'
no-implicit-split.remedy:
  en: Follow it with a decision or a parallel gateway.
  zh: 请在其后添加判断或并行网关。
fake-join:
  en: Several flows meet at {first}, which runs once for each that arrives.
  zh: 多条连线汇入{first}，每到达一条它就执行一次。
fake-join.remedy:
  en: Join them at a gateway first.
  zh: 请先用网关汇合。
no-rejection-path:
  en: The case goes on after {first} whatever is decided there.
  zh: 无论{first}的结果如何，流程都会继续。
no-rejection-path.remedy:
  en: Add a decision with a path for rejection.
  zh: 请添加判断及驳回路径。
condition-as-activity:
  en: '{first} is a condition, but is written as an activity.'
  zh: '{first}是判断条件，却写成了活动。'
condition-as-activity.remedy:
  en: Make it a decision, with an exit for each answer.
  zh: 请改为判断，并为每种结果设置出口。
deadlock:
  en: '{last} waits for all its branches, but after {first} some may never come.'
  zh: '{last}要等待所有分支，但经过{first}后有的分支可能永远不会到达。'
deadlock.remedy:
  en: Join the branches with the same kind of gateway that split them.
  zh: 请用与分支同类的网关汇合。
runs-twice:
  en: The parallel branches of {first} meet at {last} without waiting, so what follows is done once for each.
  zh: '{first}的并行分支在{last}汇合时互不等待，后续步骤会被重复执行。'
runs-twice.remedy:
  en: Join them with a parallel gateway.
  zh: 请用并行网关汇合。
no-owner:
  en: Nobody is responsible for {all}.
  zh: '{all}没有负责人。'
no-owner.remedy:
  en: Put each step in a role's lane, or name its owner.
  zh: 请把步骤放入相应岗位的泳道，或写明负责人。
duplicated-duty:
  en: '{first} is done by more than one role ({owners}).'
  zh: '{first}由多个岗位重复承担（{owners}）。'
duplicated-duty.remedy:
  en: Give it to one role, or name the steps so that the difference shows.
  zh: 请只交给一个岗位，或在名称中写明区别。
requests-and-approves:
  en: '{owner} both requests and approves: {all}.'
  zh: '{owner}既申请又审批：{all}。'
requests-and-approves.remedy:
  en: Give the approval to another role.
  zh: 请把审批交给其他岗位。
approves-and-pays:
  en: '{owner} both approves and pays: {all}.'
  zh: '{owner}既审批又付款：{all}。'
approves-and-pays.remedy:
  en: Give the payment to a role that approves nothing.
  zh: 请把付款交给不参与审批的岗位。
payment-without-approval:
  en: '{first} can be reached without any approval, for {amounts}.'
  zh: '{amounts}可以不经任何审批到达{first}。'
payment-without-approval.remedy:
  en: Put an approval on every route to payment.
  zh: 请在每条通向付款的路径上设置审批。
payment-after-rejection:
  en: A rejected case takes {first} and can still be paid, with no further approval.
  zh: 被驳回的事项经{first}后，无需再次审批即可付款。
payment-after-rejection.remedy:
  en: Lead the rejection to an end, or back through the approval.
  zh: 请让驳回路径结束，或重新经过审批。
threshold-gap:
  en: '{first} has no exit for {amounts}.'
  zh: '{first}对{amounts}没有出口。'
threshold-gap.remedy:
  en: Make each band start where the one before it ends.
  zh: 请使各档金额首尾相接。
threshold-overlap:
  en: '{first} has more than one exit for {amounts}.'
  zh: '{first}对{amounts}有多个出口。'
threshold-overlap.remedy:
  en: Make each amount belong to one band only.
  zh: 请使每个金额只属于一档。
record-not-filed:
  en: The records of {first} are never filed or disposed of.
  zh: '{first}产生的记录从未归档或销毁。'
record-not-filed.remedy:
  en: Add a step that files them, and say how long they are kept.
  zh: 请添加归档步骤，并写明保管期限。
policy-approver-missing:
  en: '{document}, clause {clause}, requires approval by {approver} for {amounts}, but such a case can reach {first} without it.'
  zh: 《{document}》{clause}规定{amounts}须由{approver}审批，但此类事项可以不经其审批到达{first}。
policy-approver-missing.remedy:
  en: Correct the threshold or the approver, naming the role as the policy does.
  zh: 请更正限额或审批人，岗位名称应与制度一致。
policy-approver-higher:
  en: '{document}, clause {clause}, gives {amounts} to {approver}, but on the way to {first} only a higher approver sees such a case.'
  zh: 《{document}》{clause}规定{amounts}由{approver}审批，但到达{first}之前只经过更高层级的审批人。
policy-approver-higher.remedy:
  en: Bring the thresholds into line with the policy.
  zh: 请使限额与制度一致。
unknown-document:
  en: '{first} refers to “{document}”, and no document in force was found by that name or number.'
  zh: '{first}引用了“{document}”，但未找到该名称或编号的现行文件。'
unknown-document.remedy:
  en: Refer to the current document by its title or number.
  zh: 请改为现行文件的名称或编号。
title-purpose-mismatch:
  en: The title “{title}” and the purpose “{purpose}” are about different things.
  zh: 标题“{title}”与目的“{purpose}”所述事项不同。
title-purpose-mismatch.remedy:
  en: Correct whichever was carried over from another process.
  zh: 请更正沿用自其他流程的那一项。
heading-steps-mismatch:
  en: The steps are about something other than “{text}”.
  zh: 各步骤所述事项与“{text}”不符。
heading-steps-mismatch.remedy:
  en: Correct the title and purpose, or the steps.
  zh: 请更正标题和目的，或更正步骤。
promised-step-missing:
  en: “{text}” promises an approval or a filing that no step performs.
  zh: “{text}”提到审批或归档，但没有步骤执行它。
promised-step-missing.remedy:
  en: Add the step, or correct the wording.
  zh: 请补充该步骤，或修改表述。
