"""The model's methods for topics and clusters."""

from lsi_core.clusters.choices import open_cluster, rename_cluster, with_cluster_count
from lsi_core.clusters.clustering import assignment, clusters
from lsi_core.space.space import Space
from lsi_core.topics.additive import nmf_topics, with_topic_count
from lsi_core.topics.dimensions import dimension, dimension_slice, topics
from lsi_core.topics.tags import tags


class Grouping(Space):
    topics = topics
    dimension = dimension
    dimension_slice = dimension_slice
    nmf_topics = nmf_topics
    with_topic_count = with_topic_count
    tags = tags
    clusters = clusters
    assignment = assignment
    with_cluster_count = with_cluster_count
    rename_cluster = rename_cluster
    open_cluster = open_cluster
