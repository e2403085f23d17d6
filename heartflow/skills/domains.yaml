# One pack for each domain. `task_patterns` and `deliverables` are English terms, which Chinese
# reaches through the glossary. `capabilities` are what nearly any task of the domain needs.
video:
  capabilities: [media]
  task_patterns: video, video editing, short video, footage, subtitle, storyboard, voiceover, animation,
    podcast, audio, music, sound effect, ffmpeg, mp4, bgm, film, livestream, tts, youtube, talking head,
    promo video, explainer video, product video, motion graphics, vlog, transcode, remotion
  deliverables: video, short video, promo video, explainer video, clip, subtitle, storyboard, voiceover,
    podcast, animation, thumbnail, mp4, srt, gif
  quality_checks:
    - Length, aspect ratio and resolution suit the platform.
    - Subtitles are in sync, spelled right and inside the safe area.
    - Speech is clear over the music, at an even loudness.
  pitfalls:
    - Rendering in full before the script and a short sample are approved.
    - Music, fonts or footage without a licence.
office:
  capabilities: [document]
  task_patterns: document, docx, word, pdf, excel, xlsx, spreadsheet, pptx, slides, meeting minutes,
    invoice, resume, ocr, mail merge, pivot table, formula, tracked changes, weekly report, office,
    official document, table contents, reimbursement, wps
  deliverables: document, docx, pdf, excel, xlsx, spreadsheet, slides, pptx, deck, report, resume,
    meeting minutes, email, memo, template, checklist, action item, summary, outline
  quality_checks:
    - The file opens in the recipient's program with its layout intact.
    - Totals, names and dates agree with the source.
    - No placeholder, stray comment or formula error is left.
  pitfalls:
    - Overwriting the only copy of the original.
    - Trusting figures read by OCR without a spot check.
coding:
  capabilities: [coding]
  task_patterns: code, code review, bug, debug, refactor, unit test, api, frontend, backend, git, github,
    pull request, pr, ci, deploy, docker, kubernetes, react, vue, typescript, javascript, python, java,
    rust, golang, node, plugin, microservice, codebase, compile, sdk, cli, devops, programming, pytest,
    memory leak, concurrency, terraform, legacy, e2e
  deliverables: script, unit test, test case, api, plugin, pull request, patch, dockerfile, readme,
    changelog, website, app, component
  quality_checks:
    - A test fails before the change and passes after it.
    - The existing tests, linter and type checker still pass.
    - The diff holds only what was asked for.
  pitfalls:
    - Fixing a symptom that was never reproduced.
    - Mixing a refactor with a change of behaviour.
data:
  capabilities: [data, analysis]
  task_patterns: data, dataset, data analysis, data cleaning, sql, csv, database, postgres, mysql, pandas,
    etl, dashboard, chart, visualize, statistics, metric, kpi, forecast, ab test, cohort, retention,
    funnel, outlier, time series, data warehouse, data quality, bi, scrape, slow query, significance
  deliverables: dashboard, chart, dataset, csv, sql, forecast, data dictionary, pivot table
  quality_checks:
    - Row counts and totals reconcile before and after each step.
    - Each metric has a definition, a unit and a period.
    - Estimates come with their uncertainty.
  pitfalls:
    - Dropping missing or duplicate rows without saying so.
    - Reading a correlation as a cause.
research:
  capabilities: [research]
  task_patterns: research, deep research, paper, literature, literature review, academic, citation,
    bibliography, arxiv, pubmed, thesis, journal, peer review, fact check, evidence, hypothesis,
    scientific, grant, survey, research report, latex, methodology, patent, systematic review
  deliverables: literature review, research report, paper, bibliography, glossary, abstract, survey,
    research proposal
  quality_checks:
    - Each claim cites a source that was opened and says so.
    - Contrary evidence and the dates of the search are given.
    - Findings are kept apart from inference.
  pitfalls:
    - Citations that don't exist.
    - Counting several retellings of one source as agreement.
marketing:
  capabilities: [generation]
  task_patterns: marketing, seo, copywriting, ad, paid ads, campaign, social media, xiaohongshu, wechat,
    twitter, linkedin, instagram, newsletter, email marketing, landing page, growth, influencer, viral,
    audience, promotion, launch, content marketing, content calendar, conversion, cta, follower, brand,
    selling point, ecommerce, keyword, traffic, blog, edm, kol
  deliverables: copywriting, landing page, article, post, newsletter, content calendar, slogan, headline,
    press release, ad creative
  quality_checks:
    - Each piece has one audience, one message and one call to action.
    - Claims can be backed up, and keep to the platform's advertising rules.
    - The measure of success is set before the launch.
  pitfalls:
    - Posting the same copy on every channel.
    - Judging by impressions where the goal is conversions.
design:
  capabilities: [design]
  task_patterns: ui, ux, figma, design system, logo, poster, icon, illustration, color, font, typography,
    prototype, wireframe, mockup, accessibility, wcag, visual, brand identity, infographic, redesign,
    dark mode, usability, interaction design, banner, key visual, style guide, image generation,
    responsive, design token, design review
  deliverables: logo, poster, icon, illustration, prototype, wireframe, mockup, design system, banner,
    infographic, style guide, flowchart, diagram, component library
  quality_checks:
    - Text contrast meets WCAG AA.
    - Colour, type and spacing come from one set of tokens.
    - Small screens and the empty, loading and error states are covered.
  pitfalls:
    - Polishing the look before the flow is settled.
    - Designing around placeholder text.
security:
  capabilities: [security]
  task_patterns: security, security audit, vulnerability, cve, penetration testing, pentest, threat,
    threat model, owasp, injection, xss, secret, leak, privacy, gdpr, compliance, malware, phishing,
    attack, encryption, incident response, forensics, hardening, sbom, access control, intrusion,
    permission, code audit, redact, sast, soc2, soc, least privilege
  deliverables: threat model, security audit, remediation, sbom, privacy policy, runbook
  quality_checks:
    - The owner has agreed to the scope in writing.
    - Each finding has evidence, a severity and a fix.
    - Each fix is tested again.
  pitfalls:
    - Copying live secrets or personal data into the report.
    - Deleting a leaked key without revoking it.
education:
  capabilities: [generation]
  task_patterns: education, teach, teacher, student, course, curriculum, lesson, lesson plan, quiz, exam,
    exam prep, tutor, flashcard, homework, learn, learning path, study, rubric, courseware, textbook,
    knowledge point, exercise, beginner, vocabulary, tutorial, spaced repetition, grading, mentor,
    question bank, high school, primary school, speaking, children, training
  deliverables: lesson plan, curriculum, quiz, exam paper, flashcard, exercise, rubric, courseware,
    learning path, tutorial, lecture notes, question bank
  quality_checks:
    - Each activity and question serves a stated objective.
    - The level suits what the learners already know.
    - The answer key has been worked through.
  pitfalls:
    - Testing recall where the goal is understanding.
    - More material than the time allows.
business:
  capabilities: [analysis]
  task_patterns: business, business plan, business model, business review, finance, financial model,
    financial statement, revenue, pricing, investor, fundraising, pitch deck, valuation, market size,
    market research, competitor, competitive analysis, contract, legal, sales, startup, cash flow, profit,
    procurement, vendor, recruiting, prd, industry, due diligence, bid, crm, stock, board, budget, saas
  deliverables: business plan, financial model, pitch deck, proposal, contract, prd, roadmap, budget,
    competitive analysis, quote, executive summary
  quality_checks:
    - The conclusion and the decision wanted come first.
    - Each figure has a source or a stated assumption.
    - There is a downside case, and each action has an owner.
  pitfalls:
    - Sizing a market only from the top down.
    - Taking a draft for legal or financial advice.
productivity:
  capabilities: [planning, automation]
  task_patterns: productivity, todo, task, calendar, reminder, habit, note, obsidian, notion, inbox, gmail,
    priority, time management, focus, knowledge management, weekly review, daily plan, weekly plan,
    folder, bookmark, journal, okr, procrastination, project management, retrospective, standup,
    weekly report, meeting, email, unread, schedule
  deliverables: todo, calendar, weekly report, daily report, weekly plan, daily plan, mind map,
    knowledge base, digest, reminder
  quality_checks:
    - Each item has a next action and a date.
    - The schedule leaves slack and respects fixed commitments.
    - An automation has had a dry run, and can be undone.
  pitfalls:
    - A system that takes more upkeep than it saves.
    - Deleting or sending in bulk without a preview.
ai:
  capabilities: [coding]
  task_patterns: llm, prompt, prompt engineering, system prompt, rag, agent, multi agent, embedding,
    vector database, fine tuning, lora, eval, hallucination, chatbot, mcp, machine learning, inference,
    deep learning, langchain, gpt, guardrail, tool calling, model, rerank, gpu, quantization, vllm,
    pytorch, training data, gradient descent, learning rate, ai
  deliverables: prompt, system prompt, chatbot, agent, eval dataset, benchmark, rag
  quality_checks:
    - Quality is measured on held-out examples, beside a simple baseline.
    - Cost and latency are measured as well.
    - Prompt injection and questions with no answer are tested.
  pitfalls:
    - Tuning on the examples that are used to judge.
    - Fine-tuning where better retrieval or a better prompt would do.
