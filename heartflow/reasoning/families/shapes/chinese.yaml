# ▦ stands for the path. Every word must be in a phrase; `given` holds those that ask nothing.
asides:
  topical: ▦ 缩 放 拉 变换 旋转 填充

parts:
  gap: <stop>
  gap_ahead: ""

clauses:
  sides: 几/多少 (条 边 | 个 顶点/角)
  ask: <what> | 哪 [一] 种/个 | 几边形 | 图形/形状 是/为 | 判断/识别/说出
  given: |
    ▦ | svg/path/d | 下面/以下/下列/有/这/该/此/一/个/条/段/路径/元素/代码/数据/它/的/了/是/会/能/
      所/请/看/呢/样/几何/图形/形状/多边形
    画/绘制/描绘/描述/表示/围成/构成/渲染/对应/得到/成/出来/出/后
    看起来/像/在/浏览器/里/中/上/屏幕/显示/最终/最后/给定/已知/如下/命令/指令/按照/用/我/你/帮/属于/
      形成/组成/连成/封闭/这样/名称/叫
