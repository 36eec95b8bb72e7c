#include "report/pages/campaign_page.h"

#include <algorithm>
#include <ctime>

#include <fmt/format.h>

#include "fuzz/counterexample.h"
#include "fuzz/outlook.h"
#include "os/messages.h"
#include "report/outlook_text.h"
#include "report/pages/pages.h"
#include "report/pages/report_page.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck {
namespace {

std::string verdict_html(const fuzz::Summary& summary) {
  std::string tone = "good";
  std::string text = "<b>pass</b>: nothing found";
  if (summary.verdict() != Verdict::pass) {
    tone = "bad";
    text = fmt::format("<b>{}</b>: {}", name_of(summary.verdict()),
                       counted(summary.open_findings(), "finding"));
  } else if (summary.lacks_verdict()) {
    tone = "";
    text = "<b>no verdict</b>: the campaign has not done its work";
  }
  const std::time_t now = std::time(nullptr);
  std::string written(32, '\0');
  written.resize(std::strftime(written.data(), written.size(), "%F %T", std::gmtime(&now)));
  return fmt::format("<p class=\"verdict {}\">{}. State: {}, as of {} UTC.</p>\n", tone, text,
                     html_text(summary.state), written);
}

std::string figures_html(const fuzz::Summary& summary) {
  std::set<std::string> subjects;
  for (const auto& entry : summary.stints) subjects.insert(entry.second.subject);
  std::string html = "<dl class=\"figures\">\n";
  const auto figure = [&](const char* name, const std::string& value) {
    html += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>\n", name, html_text(value));
  };
  for (const std::string& subject : subjects) figure("Subject", subject);
  if (!summary.subject.problem.is_default()) figure("Puzzle", summary.subject.problem.name);
  figure("Executions", grouped(summary.of_present_text().executions()));
  figure("Fuzzed for", duration_text(summary.of_present_text().seconds()));
  figure("Features", grouped(summary.features));
  figure("Corpus files", grouped(summary.corpus_files));
  figure("Worker restarts", grouped(summary.restarts));
  figure("Canary", summary.canary_caught ? "caught" : "not caught");
  return html + "</dl>\n";
}

std::string decision_html(const fuzz::Summary& summary) {
  std::string html = "<dl class=\"facts\">\n";
  const auto add = [&](const std::string& name, const std::string& text) {
    html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", html_text(name), html_text(text));
  };
  for (const fuzz::Finding& finding : summary.findings) {
    if (summary.counts(finding))
      add(tr("found"), finding.diagnosis ? mistake_text(*finding.diagnosis) : finding.signature);
  }
  for (const auto& [name, text] : outlook_facts(summary)) add(name, text);
  return html + "</dl>\n<p class=\"hint\">" + html_text(outlook_method()) + "</p>\n";
}

std::string plot_html(const fuzz::Summary& summary) {
  const std::vector<fuzz::Sample>& history = summary.history;
  constexpr double kLeft = 60;
  constexpr double kWidth = 820;
  constexpr double kBottom = 190;
  constexpr double kHeight = 175;
  double seconds = 1;
  std::int64_t top = 100;
  for (const fuzz::Sample& sample : history) {
    seconds = std::max(seconds, sample.seconds);
    top = std::max(top, (sample.features / 200 + 1) * 200);
  }
  std::string svg = R"(<svg class="plot" viewBox="0 0 920 215" role="img" aria-label="Features">)";
  for (int quarter = 0; quarter <= 4; ++quarter) {
    svg += fmt::format(
        R"(<line x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="{3}" y="{4}" text-anchor="end">{5}</text>)"
        R"(<text x="{6}" y="210" text-anchor="middle">{7}</text>)",
        kLeft, kLeft + kWidth, kBottom - kHeight * quarter / 4, kLeft - 8,
        kBottom + 4 - kHeight * quarter / 4, grouped(top * quarter / 4),
        kLeft + kWidth * quarter / 4, duration_text(seconds * quarter / 4));
  }
  for (const double edit : fuzz::edit_times(summary)) {
    svg += fmt::format(
        R"(<line class="edit" x1="{0:.1f}" x2="{0:.1f}" y1="12" y2="{1}"/><text x="{0:.1f}" y="10" text-anchor="middle">{2}</text>)",
        kLeft + kWidth * std::min(edit / seconds, 1.0), kBottom, html_text(tr("edited")));
  }
  svg += fmt::format(R"(<polyline points="{},{})", kLeft, kBottom);
  for (const fuzz::Sample& sample : history) {
    svg += fmt::format(
        " {:.1f},{:.1f}", kLeft + kWidth * sample.seconds / seconds,
        kBottom - kHeight * static_cast<double>(sample.features) / static_cast<double>(top));
  }
  return "<h2>Features over time</h2>\n" + svg + "\"/></svg>\n";
}

std::string landmarks_html(const fuzz::Summary& summary) {
  std::string html = "<h2>Limits and endings</h2>\n<ul class=\"landmarks\">\n";
  for (const std::string& name : summary.kind_names()) {
    html += summary.landmarks.contains(name)
                ? fmt::format("<li>&#10003; {}</li>\n", name)
                : fmt::format("<li class=\"missed\">&#10007; {} (not reached)</li>\n", name);
  }
  return html + "</ul>\n";
}

std::string finding_html(const fuzz::Finding& finding, const search::SharedPuzzle& default_puzzle) {
  std::string html = fmt::format(
      "<section class=\"finding\">\n<h3>{}{}</h3>\n<p>{} target: {}.{} {} in "
      "<code>findings/{}/input.txt</code>.</p>\n",
      html_text(finding.id), finding.fixed ? " (fixed: it passes now)" : "",
      html_text(finding.target.kind),
      html_text(finding.minimized && finding.verdict == Verdict::wrong_answer
                    ? std::string(name_of(finding.verdict))
                    : finding.signature),
      finding.actual.empty() || finding.facts ? ""
                                              : " It answered " + html_text(finding.actual) + ".",
      finding.minimized ? "Minimized" : "Not minimized,", html_text(finding.id));
  if (finding.diagnosis) html += "<p>" + html_text(mistake_text(*finding.diagnosis)) + "</p>\n";
  html +=
      case_html({.subject = "",
                 .puzzle = finding.facts ? std::make_shared<search::Puzzle>() : default_puzzle,
                 .result = {.counterexample = fuzz::counterexample_of(finding, *default_puzzle)},
                 .completion = {.detail = finding.input},
                 .explanation = {fuzz::illustration_of(finding, *default_puzzle)}});
  return html + "<details><summary>Log</summary><pre>" + html_text(finding.log.substr(0, 20'000)) +
         "</pre></details>\n</section>\n";
}

}  // namespace

std::string campaign_page(const fuzz::Summary& summary) {
  std::string body = verdict_html(summary) + decision_html(summary);
  if (!summary.findings.empty()) body += "<h2>Findings</h2>\n";
  for (const fuzz::Finding& finding : summary.findings)
    body += finding_html(finding, summary.default_puzzle);
  body += "<h2>The campaign</h2>\n" + figures_html(summary);
  for (const std::string& note : summary.notes) body += "<p>" + html_text(note) + "</p>\n";
  if (summary.coverage) body += "<h2>Coverage</h2>\n" + coverage_html(*summary.coverage);
  body += plot_html(summary);
  if (!summary.kind_names().empty()) body += landmarks_html(summary);
  return page("snakecheck campaign", body, *summary.default_puzzle);
}

}  // namespace snakecheck
