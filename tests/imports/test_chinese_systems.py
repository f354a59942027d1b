"""Invented books in the layouts of 飞书, 用友 and 金蝶."""

import pytest

from tests.support.workbooks import workbook

ROSTER = [
    ["请勿修改表头"],
    [
        "用户 ID",
        "姓名",
        "联系手机",
        "部门",
        "工号",
        "直属上级",
        "部门负责人（是/否）",
        "工作邮箱",
        "职级",
        "账号状态",
        "月薪（元）",
        "证件",
    ],
    [
        "a1",
        "陈岚",
        "+8613900000001",
        "启元科技/财务部",
        "001",
        "",
        "是",
        "lan@example.com",
        "M2",
        "正常",
        32100,
        "110101199003070011",
    ],
    [
        "a2",
        "张伟",
        "",
        "启元科技/研发中心/平台组",
        "002",
        "陈岚(a1)",
        "是",
        "wei1@example.com",
        "P6",
        "正常",
        28700,
        "110101199003070022",
    ],
    [
        "a3",
        "张伟",
        "",
        "启元科技/市场部",
        "003",
        "陈岚",
        "否",
        "wei2@example.com",
        "P5",
        "正常",
        19900,
        "110101199003070033",
    ],
    [
        "a4",
        "何静",
        "",
        "启元科技/市场部",
        "004",
        "张伟",
        "否",
        "jing@example.com",
        "P4",
        "已离职",
        15500,
        "110101199003070044",
    ],
]
DEPARTMENTS = "部门编码,部门名称,负责人,部门属性\n01\t,财务部,陈岚,管理\n02\t,研发中心,陈岚,研发\n0201\t,平台组,张伟,研发\n03\t,市场部,张伟,销售\n"
POSTED = "project date category amount vendor"


@pytest.fixture
def firm(office):
    office.has({"company.yaml": "name: 启元科技\ncountry: CN\nlanguage: zh"})
    return office.imports({"成员列表.xlsx": workbook(ROSTER), "部门档案.csv": DEPARTMENTS.encode("gbk")})


def test_namesakes_are_told_apart_by_department(firm):
    assert firm.rows("people", "id department grade manager active") == [
        "001; 财务部; M2; ; True",
        "002; 平台组; P6; 001; True",
        "003; 市场部; P5; 001; True",
        "004; 市场部; P4; 003; False",
    ]
    assert firm.rows("projects", "id manager parent") == [
        "01; 001; ",
        "0201; 002; 02",
        "02; 001; ",
        "03; 003; ",
    ]
    assert firm.outcome.report.notes[0].values["columns"] == "月薪（元）, 证件"


def test_a_journal_of_whole_vouchers_under_a_header_of_two_rows(firm):
    rows = [
        ["序时账"],
        [
            "2026年",
            None,
            "凭证号数",
            "科目编码",
            "科目名称",
            "摘要",
            "辅助核算",
            "币种",
            "借方",
            None,
            "贷方",
            None,
        ],
        ["月", "日", None, None, None, None, None, None, "原币", "本币", "原币", "本币"],
        [
            "03",
            "05",
            "记-0001",
            "660201",
            "管理费用/办公费",
            "购纸",
            "【部门：财务部】【客商：0012 文汇商行】",
            "人民币",
            300,
            300,
        ],
        [None, None, None, "100201", "工商银行", "购纸", None, "人民币", None, None, 300, 300],
        [
            "03",
            "09",
            "记-0002",
            "660103",
            "销售费用/广告费",
            "海外投放",
            "【部门：市场部】",
            "美元",
            100,
            712.5,
        ],
        [None, None, None, "220201", "应付账款", "海外投放", None, "美元", None, None, 100, 712.5],
        [
            "03",
            "12",
            "记-0003",
            "600101",
            "软件",
            "开票",
            "【部门：市场部】",
            "人民币",
            None,
            None,
            5000,
            5000,
        ],
        ["03", "15", "记-0004", "660201", "管理费用/办公费", "冲销", "【部门：财务部】", "人民币", -50, -50],
        [
            "03",
            "31",
            "记-0005",
            "660201",
            "管理费用/办公费",
            "期间损益结转",
            "【部门：财务部】",
            "人民币",
            None,
            None,
            250,
            250,
        ],
        [None, None, None, None, None, "合　计", None, None, None, 962.5, None, 6262.5],
    ]
    merge = ["A2:B2", "I2:J2", "K2:L2", *(f"{column}2:{column}3" for column in "CDEFGH")]
    assert firm.imports({"导出.xlsx": workbook(rows, merge=merge)}).rows("actuals", POSTED) == [
        "01; 2026-03-05; 660201 管理费用-办公费; 300.00; 文汇商行",
        "01; 2026-03-15; 660201 管理费用-办公费; -50.00; ",
        "03; 2026-03-09; 660103 销售费用-广告费; 712.50; ",
    ]


def test_a_side_beside_one_amount_and_dimensions_with_no_names(firm):
    ledger = """
        日期,凭证号数,科目编码,科目名称,摘要,核算维度,方向,金额
        2026.04.02\t,="0007",5602.01,管理费用_差旅费,出差,01/财务部;G01/远行旅行社,借,"1,200.00"
        2026.04.08\t,="0009",5602.01,管理费用_差旅费,退票,01/财务部;G01/远行旅行社,贷,200.00
        2026.04.09\t,="0010",5001,主营业务收入,开票,03/市场部,贷,900.00
        """
    assert firm.imports({"凭证列表.csv": ledger}).rows("actuals", "id project amount vendor") == [
        "0007; 01; 1200.00; 远行旅行社",
        "0009; 01; -200.00; 远行旅行社",
    ]


def test_a_budget_in_ten_thousands_whose_upper_accounts_are_sums(firm):
    def sheet(travel):
        return [
            ["2026年度费用预算", None, None, None, "单位：万元"],
            ["科目编码", "项目", "一季度", "二季度", "全年合计"],
            ["6602", "管理费用", 1.5 + travel, 2 + travel, 3.5 + 2 * travel],
            ["660201", "办公费", 1.5, 2, 3.5],
            ["660202", "差旅费", travel, travel, 2 * travel],
        ]

    firm.imports({"预算.xlsx": workbook(财务部=sheet(0.25), 市场部=sheet(3))})
    assert firm.rows("budgets", "project period category amount")[:4] == [
        "01; 2026-Q1; 660201 管理费用-办公费; 15000.00",
        "01; 2026-Q1; 660202 管理费用-差旅费; 2500.00",
        "01; 2026-Q2; 660201 管理费用-办公费; 20000.00",
        "01; 2026-Q2; 660202 管理费用-差旅费; 2500.00",
    ]
    assert len(firm.rows("budgets", "amount")) == 8


def test_approvals_whose_further_lines_leave_the_claim_blank(firm):
    head = [
        "申请编号",
        "申请状态",
        "发起时间",
        "发起人姓名",
        "发起人部门",
        "当前处理人",
        "报销事由",
        "费用汇总",
        "是否已付款",
    ]
    rows = [
        ["筛选条件：发起时间 2026-04"],
        [*head, "费用明细", None, None, None, None],
        [*[None] * 9, "内容", "费用类型", "日期（年-月-日）", "金额", "金额币种"],
        [
            "202604020001",
            "已同意",
            "2026/04/02 10:15:00",
            "张伟",
            "平台组",
            "",
            "杭州出差",
            "CNY 1,140.00",
            "是",
            "高铁",
            "交通费",
            "2026-03-30",
            540,
            "人民币元",
        ],
        [*[None] * 9, "两晚", "住宿费", "2026-03-31", 600, "人民币元"],
        [
            "202604030002",
            "审批中",
            "2026/04/03 09:00:00",
            "张伟",
            "市场部",
            "陈岚,何静",
            "展会",
            "USD 80.00",
            "否",
            "门票",
            "会务费",
            "2026-04-01",
            80,
            "美元",
        ],
    ]
    firm.imports({"费用报销.xlsx": workbook(rows)})
    assert firm.rows("claims", "id employee amount currency status project approver description") == [
        "202604020001; 002; 1140.00; CNY; 已付款; 0201; ; 杭州出差",
        "202604030002; 003; 80.00; USD; 审批中; 03; 001; 展会",
    ]
    assert firm.rows("expenses", "claim employee date amount category memo") == [
        "202604020001; 002; 2026-03-30; 540.00; 交通费; 高铁",
        "202604020001; 002; 2026-03-31; 600.00; 住宿费; 两晚",
        "202604030002; 003; 2026-04-01; 80.00; 会务费; 门票",
    ]


def test_a_claim_that_could_be_either_namesakes_is_refused(firm):
    claims = "单据编号,报销人,申请日期,报销金额,单据状态\nBX1,张伟,2026-04-02,10,已付款"
    assert firm.refuses({"报销单.csv": claims}) == [(2, "several_fit")]


def test_payables_in_their_own_currency(firm):
    rows = "单据日期,单据编号,供应商名称,部门,业务员,币种,汇率,原币金额,本币金额,到期日,审核状态,核销状态\n"
    rows += "2026-04-02,Y1,文汇商行,财务部,陈岚,人民币,1,300,300,2026-05-02,已审核,完全核销\n"
    rows += "2026-04-03,Y2,Adspace Ltd,市场部,张伟,美元,7.125,100,712.5,2026-05-03,已审核,未核销\n"
    assert firm.imports({"单据列表.csv": rows}).rows("invoices", "id amount currency status requester") == [
        "Y1; 300.00; CNY; 已付款; 001",
        "Y2; 100.00; USD; 已审核; 003",
    ]


def test_a_total_that_is_repeated_on_each_line_is_known_by_arithmetic(firm):
    rows = "单据编号,报销人,申请日期,单据状态,报销金额,消费日期,费用类型,金额（元）,币种\n"
    rows += "BX1,陈岚,2026-04-02,已付款,70,2026-04-01,交通费,30,美元\nBX1,陈岚,2026-04-02,已付款,70,2026-04-01,餐费,40,美元"
    firm.imports({"报销.csv": rows})
    assert firm.rows("claims", "amount currency") == ["70.00; USD"]
    assert firm.rows("expenses", "amount currency") == ["30.00; USD", "40.00; USD"]


def test_an_amount_that_may_be_a_repeated_total_is_asked_about(firm):
    rows = "单据编号,报销人,申请日期,单据状态,消费日期,费用类型,金额\n" + "".join(
        f"{id},陈岚,2026-04-02,已付款,2026-04-01,{kind},{amount}\n"
        for id, amount in (("BX1", 300), ("BX2", 500))
        for kind in ("交通费", "餐费")
    )
    assert firm.refuses({"报销.csv": rows}) == [(2, "repeated_total")]
    firm.imports({"报销.csv": rows}, table="claims", settings={"columns": {"total": "金额"}})
    assert firm.rows("claims", "amount") == ["300.00", "500.00"]


def test_requests_to_pay_a_vendor_are_invoices(firm):
    rows = "申请编号,申请状态,发起时间,发起人姓名,发起人部门,当前处理人,供应商名称,发票号码,付款金额,最迟付款日期,付款状态\n"
    rows += "202604020001,已同意,2026-04-02 10:00,陈岚,财务部,,文汇商行,26310001,300,2026-05-02,待付款"
    assert firm.imports({"付款申请.csv": rows}).rows("invoices", "vendor requester status") == [
        "文汇商行; 001; 已同意 / 待付款"
    ]


def test_whoever_drew_up_a_summary_is_not_its_department(firm):
    def sheet(amount):
        return [
            ["2026年预算"],
            ["编制单位：财务部", None, None, "打印时间：2027-01-05"],
            ["一级科目", "二级科目", "1月", "2月"],
            ["管理费用", "办公费", amount, amount],
        ]

    firm.imports({"预算.xlsx": workbook(汇总=sheet(12), 财务部=sheet(5), 市场部=sheet(7))})
    assert firm.rows("budgets", "project period category amount")[::2] == [
        "01; 2026-01; 管理费用:办公费; 5.00",
        "03; 2026-01; 管理费用:办公费; 7.00",
    ]
